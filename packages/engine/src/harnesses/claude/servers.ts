import { dirname, join } from 'node:path';
import { readConfig } from '../../files/config';
import { matchesWildcard } from '../../files/glob';
import { ancestors, withTilde } from '../../files/paths';
import { asStrings, asStringTable, asTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asSeconds, commonEntry, disabledBy, type ServerEntry, type Verdict } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { reason } from '../../native/collector';
import { readSettings, readState } from './home';
import { isLockedToPlugins, listAgainst, readManagedServers } from './managed';
import { toolPrefix } from './restrict';

/** The `env` setting fills in a server's references, and reaches the server too. */
export function readEntry(
  entry: Table,
  settings: Table,
  cwd: string,
  ofPlugin: Record<string, string> = {},
): ServerEntry {
  const values = { ...asStringTable(settings.env), ...ofPlugin };
  return {
    ...commonEntry({ type: 'http', ...entry }, { toolTimeoutSeconds: asSeconds(entry.timeout, 1000) }, 'timeout'),
    home: { values, added: { ...values, CLAUDE_PROJECT_DIR: cwd } },
    obstacle: entry.type === 'ws' ? 'no other harness speaks MCP over WebSocket' : undefined,
  };
}

/** A server whose tools are all denied counts as switched off, unless `withDenied` asks for all that Claude Code starts. */
export function servers(host: Host, cwd: string, { withDenied = false } = {}): ConfiguredServers {
  const state = readState(host, cwd);
  const shared = ancestors(cwd).map((folder) => readConfig(host, join(folder, '.mcp.json'), 'json'));
  const administered = readManagedServers(host);
  const { files, values: settings, managed } = readSettings(host, cwd);
  const disabled = asStrings(state.project.disabledMcpServers);
  const rejected = [state.project, settings].flatMap((values) => asStrings(values.disabledMcpjsonServers));
  const denied = withDenied ? [] : asStrings(dig(settings, 'permissions', 'deny'));
  const strongestFirst = [
    { scope: 'managed', path: administered.path, values: administered.values },
    { scope: 'local', path: state.file.path, values: state.project },
    ...shared.map(({ path, values }) => ({ scope: 'project', path, values })),
    { scope: 'user', path: state.file.path, values: state.file.values },
  ];

  const switchOf = (name: string) => {
    if (disabled.includes(name)) return 'disabled for this project';
    const isDenied = denied.some((rule) => rule.replace(/__\*$/, '') === toolPrefix(name));
    return isDenied ? 'a deny rule names it' : undefined;
  };
  const found: ConfiguredServer[] = [];
  const verdictOn = (name: string, scope: string, { definition }: ServerEntry): Verdict => {
    const winner = found.find((server) => server.name === name);
    if (winner)
      return {
        status: 'shadowed',
        reason: reason('shadowed', `shadowed by the server of that name in ${withTilde(winner.path, host.home)}`),
      };
    const list = listAgainst(settings, name, definition);
    const isLockedOut = scope !== 'managed' && (administered.state === 'read' || isLockedToPlugins(managed, 'mcp'));
    return (
      disabledBy(switchOf(name)) ??
      disabledBy(scope === 'project' && rejected.includes(name) && 'disabled for this project') ??
      disabledBy(list && `${list} rules it out`) ??
      disabledBy(isLockedOut && 'your administrator allows only their own servers') ?? {
        status: 'loaded',
        reason: reason(scope, `${scope} scope`),
      }
    );
  };
  for (const { scope, path, values } of strongestFirst)
    for (const [name, value] of Object.entries(asTable(values.mcpServers))) {
      const entry = readEntry(asTable(value), settings, cwd);
      const base = scope === 'project' ? dirname(path) : undefined;
      found.push({ name, path, base, isLocal: scope === 'local', ...entry, ...verdictOn(name, scope, entry) });
    }
  return {
    servers: found,
    reservedNames: [...found.map(({ name }) => name), ...disabled],
    diagnostics: [state.file, ...shared, administered, ...files].flatMap(({ diagnostics }) => diagnostics),
    switchOf,
    filterOf(name) {
      // A pattern for any server is a choice about Claude Code's own.
      const isOwn = found.some((server) => server.name === name);
      const excludeTools = denied.flatMap((rule) => {
        const [, server = '', tool = '*'] = /^(mcp__.*?)(?:__(.*))?$/.exec(rule) ?? [];
        return server === toolPrefix(name) || (isOwn && matchesWildcard(toolPrefix(name), server)) ? tool : [];
      });
      return { excludeTools };
    },
  };
}
