import type { McpServer } from '@bindery/schema';
import { asString, dig, isTable } from '../../files/values';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { INSTRUCTIONS } from './arguments';
import { readManagedConfig, readRequirements } from './config';
import { needsStarter } from './mcp';

/** If requirements.toml lists servers, each other one is off. A rule that is more than a plain text is left to Codex. */
export function requirementsOf(
  host: Host,
): (name: string, server: Pick<McpServer, 'command' | 'url'>) => string | undefined {
  const allowed = readRequirements(host).values.mcp_servers;
  return (name, { command, url }) => {
    if (!isTable(allowed)) return undefined;
    const wanted = dig(allowed, name, 'identity', url ? 'url' : 'command');
    const isAllowed = isTable(wanted) || (asString(wanted) ?? '') === (url ?? command);
    return isAllowed ? undefined : 'requirements.toml does not list it';
  };
}

export const managed: NonNullable<Harness['managed']> = (host) => {
  if (!host.stat('/etc/codex')) return undefined;
  const { values } = readManagedConfig(host);
  const refusalOf = requirementsOf(host);
  return {
    path: '/etc/codex',
    values,
    text: values[INSTRUCTIONS] === undefined ? undefined : `their ${INSTRUCTIONS} replace those of a launch`,
    server(name, server) {
      if (dig(values, 'mcp_servers', name, 'enabled') === false) return 'managed_config.toml switches it off';
      const isStarterRefused =
        server.transport === 'stdio' && needsStarter(server) && refusalOf(name, { command: host.node });
      return (
        refusalOf(name, server) ??
        (isStarterRefused ? "requirements.toml lists commands, and this server needs Bindery's starter" : undefined)
      );
    },
  };
};
