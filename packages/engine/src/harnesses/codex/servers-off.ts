import { dig, mapValues, asTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { CodexConfig } from './config';
import { readPlugins } from './plugins';

/** The settings that switch off these servers. Codex refuses a name in `mcp_servers` that only a plugin defines. */
export function switchServersOff(host: Host, config: CodexConfig, names: readonly string[]): Table {
  const off = (chosen: readonly string[]) => Object.fromEntries(chosen.map((name) => [name, { enabled: false }]));
  const brought = readPlugins(host, config)
    .loaded.map(({ id, servers }) => ({ id, names: names.filter((name) => Object.hasOwn(servers.entries, name)) }))
    .filter((plugin) => plugin.names.length);
  const own = names.filter(
    (name) => dig(config.values, 'mcp_servers', name) ?? !brought.some((plugin) => plugin.names.includes(name)),
  );
  return {
    ...(own.length > 0 && { mcp_servers: off(own) }),
    ...(brought.length > 0 && {
      plugins: Object.fromEntries(brought.map((plugin) => [plugin.id, { mcp_servers: off(plugin.names) }])),
    }),
  };
}

/** The `plugins` of a probe, in which none starts a server. One that Bindery cannot read is switched off whole. */
export function pluginGuards(host: Host, config: CodexConfig): Table {
  const { loaded } = readPlugins(host, config);
  return mapValues(asTable(config.values.plugins), (_, id) => {
    const plugin = loaded.find((one) => one.id === id);
    return plugin ? { mcp_servers: mapValues(plugin.servers.entries, () => ({ enabled: false })) } : { enabled: false };
  });
}
