import { asTable, isTable } from '../../files/values';
import { disabledBy } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { reason } from '../../native/collector';
import { listAgainst, readManagedServers } from './managed';
import { type Plugin, serversOf } from './plugin-manifest';
import { variablesOf } from './plugins';
import { readEntry } from './servers';
import type { Setup } from './setup';

/** Claude Code starts one server for each command line or address. */
const launchOf = ({ definition: { command, args = [], url }, home }: Pick<ConfiguredServer, 'definition' | 'home'>) =>
  JSON.stringify(url ?? [command, ...args]).replaceAll(
    '${CLAUDE_PLUGIN_ROOT}',
    () => home?.values?.CLAUDE_PLUGIN_ROOT ?? '',
  );

/** `own` with the servers of plugins added. They are kept out of `Harness.servers`, since they cannot be imported. */
export function withPluginServers(setup: Setup, plugins: readonly Plugin[], own: ConfiguredServers): ConfiguredServers {
  const { host, cwd, findings, settings } = setup;
  const servers = [...own.servers];
  for (const plugin of plugins) {
    const entries = serversOf(findings, plugin).flatMap(({ path, values }) =>
      Object.entries(values)
        .filter(([, value]) => isTable(value))
        .map(([key, value]) => [`plugin:${plugin.name}:${key}`, { path, value }] as const),
    );
    for (const [name, { path, value }] of new Map(entries)) {
      const entry = readEntry(asTable(value), settings.values, cwd, variablesOf(setup, plugin));
      const twin = servers.find((other) => other.status === 'loaded' && launchOf(other) === launchOf(entry));
      const list = listAgainst(settings.values, name, entry.definition);
      const isLockedOut = readManagedServers(host).state === 'read';
      const verdict =
        disabledBy(own.switchOf?.(name)) ??
        disabledBy(list && `${list} rules it out`) ??
        disabledBy(isLockedOut && 'your administrator allows only their own servers') ??
        (twin
          ? { status: 'shadowed', reason: reason('shadowed', `the server ${twin.name} starts the same thing`) }
          : { status: 'loaded', reason: reason('plugin', 'a plugin brings it') });
      servers.push({ name, path, plugin: plugin.name, ...entry, ...verdict });
    }
  }
  return { ...own, servers };
}
