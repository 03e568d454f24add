import { diagnostic } from '@bindery/schema';
import { compareText, readText } from '../../files/text';
import { asString, dig, type Table } from '../../files/values';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { type CodexConfig, UNTRUSTED } from './config';
import { defersRoles, hasSubagentsV2 } from './models';
import { type Role, rolesOfLayer } from './role-files';

const entryOf = ({ path, name }: Role) => ({ path, name: name || undefined, kind: 'subagent' }) as const;

function noteOn(settings: Table = {}): string {
  const [model, effort] = [asString(settings.model), asString(settings.model_reasoning_effort)];
  if (model && effort)
    return `\n- This role's model is set to \`${model}\` and its reasoning effort is set to \`${effort}\`. These settings cannot be changed.`;
  const value = model ?? effort;
  return value
    ? `\n- This role's ${model ? 'model' : 'reasoning effort'} is set to \`${value}\` and cannot be changed.`
    : '';
}

function refuse(findings: NativeFileCollector, role: Role, why: string): void {
  findings.add({ ...entryOf(role), status: 'ignored', reason: reason('subagent-invalid', why) });
  findings.diagnostics.push(
    diagnostic('subagent-invalid', {
      message: `Codex skips the agent role in ${findings.show(role.path)}: ${why}.`,
      fix: "Give it a name, a description and developer_instructions, and otherwise only settings of Codex's config.toml.",
      location: { path: role.path },
    }),
  );
}

/** The first of a name wins within a layer. A stronger layer wins over that, and inherits what it leaves out. */
function mergeRoles({ layers, cwd }: CodexConfig, findings: NativeFileCollector): Role[] {
  const roles = new Map<string, Role>();
  for (const layer of layers) {
    const named = new Map<string, Role>();
    for (const role of rolesOfLayer(findings, layer, cwd)) {
      const [rival, weaker] = [named.get(role.name), roles.get(role.name)];
      const described = role.description ? role : weaker;
      if (role.fault) refuse(findings, role, role.fault);
      else if (rival) findings.add({ ...entryOf(role), ...findings.shadowedBy(rival.path) });
      else {
        named.set(role.name, role);
        if (!described) refuse(findings, role, 'it has no description');
        else roles.set(role.name, { ...described, settings: role.settings ?? weaker?.settings });
        if (weaker && described === role) findings.add({ ...entryOf(weaker), ...findings.shadowedBy(role.path) });
      }
    }
  }
  return [...roles.values()].sort((a, b) => compareText(a.name, b.name));
}

function whyNotListed(values: Table): Pick<RawNativeFile, 'status' | 'reason'> | undefined {
  if (dig(values, 'agents', 'enabled') === false && !hasSubagentsV2(values))
    return { status: 'ignored', reason: reason('disabled', 'agents.enabled = false') };
  return defersRoles(values)
    ? { status: 'lazy', reason: reason('deferred', 'this model sees roles once it searches for the subagent tools') }
    : undefined;
}

export function findRoles(config: CodexConfig, findings: NativeFileCollector): void {
  const roles = mergeRoles(config, findings);
  const verdict = whyNotListed(config.values);
  for (const role of roles) {
    const source = readText(findings.host, role.path);
    findings.add({
      ...entryOf(role),
      ...(verdict ?? {
        status: 'loaded',
        reason: reason('listed', 'its description is sent, and its instructions on use'),
        source: typeof source === 'string' ? source : undefined,
        sent: `${role.name}: {\n${role.description ?? ''}${noteOn(role.settings)}\n}`,
      }),
    });
  }
  if (roles[0] && !verdict)
    findings.add({
      path: roles[0].path,
      kind: 'config',
      name: 'built-in roles',
      status: 'loaded',
      reason: reason('settings', 'with any role of yours, Codex lists its own too'),
      uncounted: "the descriptions of Codex's built-in roles are not in any file",
    });
  for (const layer of config.skipped)
    for (const role of rolesOfLayer(findings, layer, config.cwd)) findings.add({ ...entryOf(role), ...UNTRUSTED });
}
