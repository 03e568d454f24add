import { type Catalog, declare, inherited, type InjectedEntry, variablesIn } from '@bindery/engine';
import type { Tool } from '@bindery/schema';
import type { App, ViewContext, ViewExtension } from '../../core';
import { configHome } from '../../system/machine';
import { pathInBinderyPackage } from '../../system/package';
import { vaultDir } from '../vault';

/** Not every harness takes progress as a reason to wait longer. */
const CALL_SECONDS = 3600;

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

/** Gives a Profile one server for each Profile in its `calls`. */
export function injectAgentServers(
  { machine, stateDir }: Pick<App, 'machine' | 'stateDir'>,
  { host, request, catalog, profile, place }: ViewContext,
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
  const offered = [...new Set(setting.value)].map((callee) => {
    const args = [pathInBinderyPackage('dist/cli.js'), 'mcp', `--agent=${callee}`, `--cwd=${place.cwd}`];
    const tool: Tool = {
      id: `agent-${callee}`,
      autoApprove: true,
      mcp: { command: host.node, args, env, toolTimeoutSeconds: CALL_SECONDS },
    };
    const declared = declare('tools', tool, { layer: 'profile', source: setting.source });
    return { ...declared, reason, profileField: 'calls' } as InjectedEntry;
  });
  return [{ offered }];
}
