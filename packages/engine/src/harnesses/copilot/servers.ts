import { join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { foldersDown } from '../../files/paths';
import { asString, asTable, isTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asNames, asSeconds, commonEntry, disabledBy, type ServerEntry, serversIn } from '../../mcp/configured';
import { mapTexts, withBraces } from '../../mcp/references';
import type { Harness } from '../harness';
import { skippedFile } from '../utf8-json';
import { copilotHome, disabledServers, isTrusted, UNTRUSTED } from './home';
import { managedSettings, onlyFromPlugins, serverBlockedBy } from './managed';
import { enabledPlugins, type Plugin, pluginConfig, withPluginRoot } from './plugins';

function readEntry({ env }: Host, entry: Table): ServerEntry {
  const tools = asNames(entry.tools);
  const more = {
    includeTools: tools?.includes('*') ? undefined : tools,
    toolTimeoutSeconds: asSeconds(entry.timeout, 1000),
  };
  const read = commonEntry(entry, more, 'tools', 'timeout');
  return { ...read, definition: mapTexts(read.definition, (text) => withBraces(text, env)) };
}

const cannotStart = (entry: unknown) => isTable(entry) && asString(entry.command ?? entry.url) === undefined;

/** A plugin's file may hold its servers without the usual key around them. One that cannot start spoils them all. */
export function pluginServers(host: Host, plugin: Plugin): (ConfigFile & { plugin: Plugin }) | undefined {
  const file = pluginConfig(host, plugin, 'mcpServers');
  if (!file) return undefined;
  const mcpServers = file.values.mcpServers ?? file.values;
  const detail = 'has a server with neither a command nor a URL, so Copilot skips all of its servers';
  return file.path !== plugin.manifest.path && Object.values(asTable(mcpServers)).some(cannotStart)
    ? { ...skippedFile(host, file.path, detail, 'Give that server one, or remove it.'), plugin }
    : { ...file, plugin, values: { mcpServers } };
}

export const servers: Harness['servers'] = (host, cwd) => {
  const trusted = isTrusted(host, cwd, 'servers');
  const shared = foldersDown(checkoutOf(host, cwd).root, cwd)
    .toReversed()
    .flatMap(
      (folder) =>
        ['.mcp.json', '.github/mcp.json'].map((name) => join(folder, name)).find((path) => host.stat(path)) ?? [],
    )
    .map((path) => readConfig(host, path, 'json'));
  const brought = enabledPlugins(host, cwd).flatMap((plugin) => pluginServers(host, plugin) ?? []);
  const own = readConfig(host, join(copilotHome(host), 'mcp-config.json'), 'json');
  const disabled = disabledServers(host, cwd);
  const managed = managedSettings(host);
  const switchOf = (name: string) =>
    disabled.includes(name) ? 'listed in disabledMcpServers' : serverBlockedBy(managed, name);
  const configured = serversIn([...brought, ...shared, own], 'mcpServers', {
    read: (entry) => readEntry(host, entry),
    skip: (name, entry, file) =>
      disabledBy(switchOf(name) ?? ((entry.disabled === true || entry.enabled === false) && 'disabled')) ??
      disabledBy(!('plugin' in file) && onlyFromPlugins(host, 'mcp')) ??
      (!trusted && shared.includes(file) ? UNTRUSTED : undefined),
  });
  // Whether Copilot starts the project's servers depends on its trust, which a terminal session may ask for.
  const loaded = configured.servers.filter(({ status }) => status === 'loaded').map(({ name }) => name);
  return {
    ...configured,
    servers: configured.servers.map((server) => {
      const { plugin } = brought.find(({ path }) => path === server.path) ?? {};
      if (!plugin) return server;
      const fill = (text: string) => withPluginRoot(plugin, text);
      return { ...server, plugin: plugin.name, definition: mapTexts(server.definition, fill) };
    }),
    switchOf,
    replaceableNames: configured.reservedNames.filter((name) => !loaded.includes(name)),
  };
};
