import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { isInside } from '../../files/paths';
import { unreadable } from '../../files/unreadable';
import { asList, asString, asStrings, asTable, dig, isTable, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import { switchedOff } from '../../native/dropped';
import { type NativeFileCollector, reason } from '../../native/collector';
import { readStrictJson } from '../utf8-json';
import { settingsFiles, userSettings } from './home';

const MANIFEST_FOLDERS = ['.plugin', '.', '.github/plugin', '.claude-plugin'];
const USUAL_FILES = { hooks: ['hooks.json', 'hooks/hooks.json'], mcpServers: ['.mcp.json', '.github/mcp.json'] };

export interface Plugin {
  readonly name: string;
  readonly folder: string;
  /** A plugin loads without one, and with a broken one. */
  readonly manifest: ConfigFile;
  /** The setting that leaves it off. */
  readonly offBy: string | undefined;
}

function manifestIn(host: Host, folder: string, name: string): ConfigFile {
  const path = MANIFEST_FOLDERS.map((one) => join(folder, one, name)).find((one) => host.stat(one));
  // Unlike in a hook file, a byte that is not UTF-8 spoils a manifest.
  const file = readConfig(host, path ?? join(folder, name), 'json');
  return file.state === 'read' ? readStrictJson(host, file.path) : file;
}

/** A marketplace in a local folder is read where it lies, and leaves no record of an installation. */
const inLocalMarketplaces = (host: Host, marketplaces: Table, enabled: Table): Table[] =>
  Object.entries(marketplaces).flatMap(([marketplace, entry]) => {
    const { source: type, path } = asTable(dig(entry, 'source'));
    if (type !== 'directory' || typeof path !== 'string') return [];
    return asList(manifestIn(host, resolve(host.home, path), 'marketplace.json').values.plugins)
      .map(asTable)
      .flatMap(({ name, source }) =>
        typeof name === 'string' && typeof source === 'string' && Object.hasOwn(enabled, `${name}@${marketplace}`)
          ? { name, marketplace, cache_path: resolve(host.home, path, source) }
          : [],
      );
  });

function installedPlugins(host: Host, cwd: string): Plugin[] {
  const settings = settingsFiles(host, cwd).reduce<Table>((all, { values }) => mergeTables(all, values, 'replace'), {});
  const enabled = asTable(settings.enabledPlugins);
  const records = [
    ...userSettings(host).flatMap(({ values }) => asList(values.installedPlugins).map(asTable)),
    ...inLocalMarketplaces(host, asTable(settings.extraKnownMarketplaces), enabled),
  ];
  const plugins = new Map<string, Plugin>();
  for (const record of records) {
    const { name, marketplace, cache_path: path } = record;
    if (typeof name !== 'string' || typeof path !== 'string') continue;
    const id = `${name}@${asString(marketplace) ?? ''}`;
    const folder = resolve(host.home, path);
    const offBy = marketplace
      ? enabled[id] !== true && 'not switched on in enabledPlugins'
      : record.enabled === false && 'off in installedPlugins';
    plugins.set(id, { name, folder, manifest: manifestIn(host, folder, 'plugin.json'), offBy: offBy || undefined });
  }
  return [...plugins.values()];
}

export const enabledPlugins = (host: Host, cwd: string): Plugin[] =>
  installedPlugins(host, cwd).filter(({ offBy }) => !offBy);

/** Lists every installed plugin, and returns those that are on. */
export function listPlugins(findings: NativeFileCollector, cwd: string): Plugin[] {
  const { host } = findings;
  const plugins = installedPlugins(host, cwd);
  for (const { name, folder, manifest, offBy } of plugins) {
    const plugin = { kind: 'plugin', name, path: manifest.state === 'missing' ? folder : manifest.path } as const;
    if (offBy) findings.add({ ...plugin, ...switchedOff(offBy) });
    else if (host.stat(folder)) {
      findings.add({ ...plugin, status: 'loaded', reason: reason('enabled', 'an enabled plugin') });
      findings.diagnostics.push(...manifest.diagnostics);
    } else {
      findings.add({ ...plugin, status: 'missing', reason: reason('missing', 'its folder is gone') });
      const detail = `is missing, so Copilot loads nothing of the plugin ${name}`;
      findings.diagnostics.push(unreadable(host, folder, { problem: 'missing', detail }));
    }
  }
  return plugins.filter(({ offBy }) => !offBy);
}

/** The paths that the manifest names take the place of the usual folder. */
export function pluginPaths(host: Host, { folder, manifest }: Plugin, key: 'skills' | 'agents' | 'commands'): string[] {
  const named = asStrings([manifest.values[key]].flat()).map((path) => resolve(folder, path));
  if (named.length) return named.filter((path) => isInside(path, folder));
  const isOneSkill = key === 'skills' && !host.stat(join(folder, key)) && host.stat(join(folder, 'SKILL.md'));
  return [join(folder, isOneSkill ? 'SKILL.md' : key)];
}

/** A plugin's hooks or servers, which lie in a usual file, in one that the manifest names, or in the manifest. */
export function pluginConfig(
  host: Host,
  { folder, manifest }: Plugin,
  key: 'hooks' | 'mcpServers',
): ConfigFile | undefined {
  const declared = manifest.values[key];
  const usual = key === 'hooks' && declared ? [] : USUAL_FILES[key];
  const path = [...usual, ...asStrings([declared])].map((name) => resolve(folder, name)).find((one) => host.stat(one));
  if (path) return readStrictJson(host, path);
  return isTable(declared) ? { ...manifest, values: { [key]: declared[key] ?? declared } } : undefined;
}

export const pluginVariables = ({ folder }: Plugin): Record<string, string> => ({
  PLUGIN_ROOT: folder,
  COPILOT_PLUGIN_ROOT: folder,
  CLAUDE_PLUGIN_ROOT: folder,
});

export const withPluginRoot = (plugin: Plugin, text: string): string =>
  text.replace(
    /\$(?:\{(\w+)\}|(\w+))/g,
    (all, braced?: string, bare?: string) => asString(dig(pluginVariables(plugin), braced ?? bare ?? '')) ?? all,
  );
