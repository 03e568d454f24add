import type { McpServer } from '@bindery/schema';
import { join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { matchesWildcard } from '../../files/glob';
import { asList, asString, asStrings, asTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import { withValues } from '../../mcp/locate';
import type { Harness } from '../harness';
import { managedDir, mergeSettings, readManagedFiles } from './home';
import { needsStarter } from './mcp';

/** While this file has servers to read, Claude Code takes no others. */
export const readManagedServers = (host: Host): ConfigFile =>
  readConfig(host, join(managedDir(host), 'managed-mcp.json'), 'json');

export const isLockedToPlugins = (
  { strictPluginOnlyCustomization: locked }: Table,
  kind: 'skills' | 'agents' | 'hooks' | 'mcp',
): boolean => locked === true || asStrings(locked).includes(kind);

function matches(rule: Table, name: string, { command, args = [], url }: McpServer): boolean {
  const pattern = asString(rule.serverUrl);
  if (pattern && url)
    return [url, new URL('/', URL.canParse(url) ? url : 'x:/').origin].some((one) => matchesWildcard(one, pattern));
  if (rule.serverCommand) return JSON.stringify(rule.serverCommand) === JSON.stringify([command, ...args]);
  return rule.serverName === name;
}

/** The list that refuses a server. Once the allowed list names commands or addresses, a name is not enough. */
export function listAgainst(settings: Table, name: string, server: McpServer): string | undefined {
  const rules = (list: string) => asList(settings[list]).map(asTable);
  if (rules('deniedMcpServers').some((rule) => matches(rule, name, server))) return 'deniedMcpServers';
  if (!Array.isArray(settings.allowedMcpServers)) return undefined;
  const exact = rules('allowedMcpServers').filter((rule) => (server.url ? rule.serverUrl : rule.serverCommand));
  return (exact.length ? exact : rules('allowedMcpServers')).some((rule) => matches(rule, name, server))
    ? undefined
    : 'allowedMcpServers';
}

export const managed: NonNullable<Harness['managed']> = (host) => {
  if (!host.stat(managedDir(host)) && host.platform !== 'darwin') return undefined;
  const values = mergeSettings(...readManagedFiles(host).map((file) => file.values));
  const sets = (name: string) => (values[name] === true ? `they set ${name}` : undefined);
  const locks = (kind: 'skills' | 'mcp') =>
    sets('disableSideloadFlags') ??
    (isLockedToPlugins(values, kind) ? 'they set strictPluginOnlyCustomization' : undefined);
  const permissions = sets('allowManagedPermissionRulesOnly');
  const hasOwnServers = readManagedServers(host).state !== 'missing';
  return {
    path: managedDir(host),
    values,
    permissions,
    skills: locks('skills'),
    server(name, definition) {
      if (hasOwnServers) return 'only the servers of managed-mcp.json may run';
      const server = withValues(definition, host.env);
      const list = listAgainst(values, name, server);
      if (list) return `${list} rules it out`;
      if (needsStarter(definition) && listAgainst(values, name, { command: host.node }))
        return "allowedMcpServers lists commands, and this server needs Bindery's starter";
      if (permissions && definition.excludeTools) return `${permissions}, so its tools cannot be switched off`;
      return locks('mcp');
    },
  };
};
