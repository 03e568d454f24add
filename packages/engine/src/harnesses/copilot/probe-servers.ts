import type { PlanFile } from '@bindery/schema';
import { join, resolve } from 'node:path';
import { asString, asTable, dig, mapValues, type Table } from '../../files/values';
import type { Run } from '../harness';
import { borrowHome } from '../probing';
import { copilotHome, isTrusted, OPT_INS } from './home';
import { enabledPlugins, type Plugin, pluginVariables, withPluginRoot } from './plugins';
import { pluginServers, servers } from './servers';

const PLUGINS_FILE = 'plugin-servers.json';

/** The probe has a copy of each plugin without its programs, so the entry has to name the real folder. */
function inRealFolder(plugin: Plugin, entry: Table): Table {
  const fill = (value: unknown): unknown => (typeof value === 'string' ? withPluginRoot(plugin, value) : value);
  if (!entry.command) return entry;
  return {
    ...entry,
    command: fill(entry.command),
    args: Array.isArray(entry.args) ? entry.args.map(fill) : entry.args,
    cwd: resolve(plugin.folder, asString(fill(entry.cwd)) ?? '.'),
    env: { ...pluginVariables(plugin), ...mapValues(asTable(entry.env), fill) },
  };
}

/** What starts the user's, the project's and the plugins' servers. The folder stays untrusted, so no hook runs. */
export function probeServers({ host, cwd, runDir }: Run): {
  files: PlanFile[];
  args: string[];
  env: Record<string, string>;
} {
  const loaded = servers(host, cwd).servers.filter(({ status }) => status === 'loaded');
  const brought = enabledPlugins(host, cwd).flatMap((plugin) => {
    const file = pluginServers(host, plugin);
    return loaded
      .filter(({ path }) => path === file?.path)
      .map(({ name }) => [name, inRealFolder(plugin, asTable(dig(file?.values, 'mcpServers', name)))] as const);
  });
  return {
    files: [
      ...borrowHome(host, copilotHome(host), 'home', (name) => ['mcp-config.json', 'lsp-config.json'].includes(name)),
      { path: PLUGINS_FILE, content: JSON.stringify({ mcpServers: Object.fromEntries(brought) }) },
    ],
    args: [`--additional-mcp-config=@${join(runDir, PLUGINS_FILE)}`],
    env: { [OPT_INS.servers]: String(isTrusted(host, cwd, 'servers')) },
  };
}
