import { type Catalog, declare, inherited, type InjectedEntry, variablesIn } from '@bindery/engine';
import { type Diagnostic, diagnostic, type Tool } from '@bindery/schema';
import type { App, ViewContext, ViewExtension } from '../../core';
import { configHome } from '../../system/machine';
import { pathInBinderyPackage } from '../../system/package';
import { vaultDir } from '../vault';
import { whyProfileIsNotExposed } from './exposure';

/** Not every harness takes progress as a reason to wait longer. */
const CALL_SECONDS = 3600;
/** Codex otherwise goes on without the server after ten seconds, which a busy machine can take. */
const START_SECONDS = 30;

/** Where the harnesses find their logins, settings and models. */
const HARNESS_VARIABLE =
  /^(ANTHROPIC|AWS|CLAUDE|CODEX|COPILOT|GEMINI|GOOGLE|HERMES|OPENAI|OPENCODE|XDG)_\w+$|^(HTTPS?|NO)_PROXY$/i;
/** Those among them in which a harness takes its View. */
const VIEW_VARIABLE = /_(CONTENT|DIRS|PROMPT)$/;

/** Some harnesses pass a server only the variables that its entry names, and the called Profile needs these. */
function variablesToPassOn({ env }: App['machine'], catalog: Catalog): Record<string, string> {
  const entries = [
    ...catalog.all('tools').map(({ entry }) => entry.mcp),
    ...catalog.all('projects').map(({ entry }) => entry.env),
  ];
  const referred = new Set(variablesIn(JSON.stringify(entries)).map(({ name }) => name));
  const names = Object.keys(env).filter(
    (name) => env[name] && (referred.has(name) || HARNESS_VARIABLE.test(name)) && !VIEW_VARIABLE.test(name),
  );
  return Object.fromEntries(names.sort().map((name) => [name, `\${${name}}`]));
}

/** The server is still given, since the Profile may be exposed by the time of the call. */
function warnIfNotExposed(catalog: Catalog, callee: string, source: string): Diagnostic[] {
  const fault = whyProfileIsNotExposed(catalog, callee);
  if (!fault) return [];
  const message = `${fault.message} It is named in calls by ${source}, and each call would be refused.`;
  return [diagnostic('agent-not-exposed', { item: `tool:agent-${callee}`, message, fix: fault.fix })];
}

/** Gives a Profile one server for each Profile in its `calls`. */
export function injectAgentServers(
  { machine, stateDir }: Pick<App, 'machine' | 'stateDir'>,
  { host, request, catalog, profile, harness, place }: ViewContext,
): ViewExtension[] {
  const setting = inherited(catalog, profile, 'calls');
  if (!setting?.value.length || request.standIn) return [];
  const env = {
    ...variablesToPassOn(machine, catalog),
    BINDERY_HOME: stateDir,
    BINDERY_VAULT: vaultDir(machine),
    XDG_CONFIG_HOME: configHome(machine),
  };
  const reason = { code: 'agent-call', message: `named in calls by ${setting.source}` };
  const startupTimeoutSeconds = harness.lostTimeouts?.includes('startupTimeoutSeconds') ? undefined : START_SECONDS;
  const callees = [...new Set(setting.value)];
  const offered = callees.map((callee) => {
    const args = [pathInBinderyPackage('dist/cli.js'), 'mcp', `--agent=${callee}`, `--cwd=${place.cwd}`];
    const tool: Tool = {
      id: `agent-${callee}`,
      autoApprove: true,
      mcp: { command: host.node, args, env, startupTimeoutSeconds, toolTimeoutSeconds: CALL_SECONDS },
    };
    const declared = declare('tools', tool, { layer: 'profile', source: setting.source });
    return { ...declared, reason, profileField: 'calls' } as InjectedEntry;
  });
  return [{ offered, diagnostics: callees.flatMap((callee) => warnIfNotExposed(catalog, callee, setting.source)) }];
}
