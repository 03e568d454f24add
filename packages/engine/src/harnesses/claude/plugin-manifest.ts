import { diagnostic } from '@bindery/schema';
import { join, resolve } from 'node:path';
import { isInside } from '../../files/paths';
import { asStrings, isTable, type Table } from '../../files/values';
import type { NativeFileCollector } from '../../native/collector';
import { readStrictJson, readUtf8Json } from '../utf8-json';

export interface Plugin {
  /** NAME@MARKETPLACE, as settings name it. */
  readonly id: string;
  /** What its skills, agents and servers are prefixed with. */
  readonly name: string;
  readonly root: string;
  /** Its manifest, or its folder if it has none. */
  readonly path: string;
  readonly manifest: Table;
  /** Its entry in the marketplace, which may name further parts. */
  readonly entry: Table;
}

const FOLDERS = { skills: 'skills', commands: 'commands', agents: 'agents', outputStyles: 'output-styles' };
const PARTS = [...Object.keys(FOLDERS), 'hooks'];

export const manifestIn = (root: string): string => join(root, '.claude-plugin/plugin.json');

export function reportPlugin(
  findings: NativeFileCollector,
  path: string,
  message: string,
  fix: string,
  line?: number,
): void {
  if (!findings.diagnostics.some((one) => one.code === 'plugin-invalid' && one.location?.path === path))
    findings.diagnostics.push(diagnostic('plugin-invalid', { message, fix, location: { path, line } }));
}

/**
 * Undefined for a file that is missing or broken. A broken one is reported. Claude Code reads all of these as UTF-8,
 * and allows a byte order mark only in the manifest of a plugin or a marketplace.
 */
export function readPluginFile(findings: NativeFileCollector, path: string, kind?: 'manifest'): Table | undefined {
  const { host } = findings;
  const { state, values, diagnostics } = kind ? readUtf8Json(host, path, 'json') : readStrictJson(host, path);
  if (state === 'broken' || state === 'empty')
    reportPlugin(
      findings,
      path,
      `${diagnostics[0]?.message ?? `${findings.show(path)} is empty.`} Claude Code leaves out what depends on it.`,
      'Repair the file and save it as UTF-8 without a byte order mark, or install the plugin again.',
      diagnostics[0]?.location?.line,
    );
  return state === 'read' ? values : undefined;
}

/** Why Claude Code refuses a whole plugin over its manifest. */
export function faultIn(manifest: Table, entry: Table): string | undefined {
  const { name, version = '' } = manifest;
  const pathsOf = (part: string) => asStrings([manifest[part]].flat());
  if (typeof name !== 'string' || !/^\S+$/.test(name)) return 'it needs a name without spaces';
  if (typeof version !== 'string') return 'its version is not a string';
  const part = PARTS.find((one) => pathsOf(one).some((path) => path !== '.' && !path.startsWith('./')));
  if (part) return `a path in its ${part} does not start with ./`;
  if (pathsOf('agents').some((path) => !path.endsWith('.md'))) return 'its agents must be .md files, not folders';
  if (entry.strict === false && PARTS.some((one) => entry[one] !== undefined))
    return 'its marketplace entry names its parts too, with strict set to false';
  return undefined;
}

const pathsIn = ({ root }: Plugin, value: unknown): string[] =>
  asStrings([value].flat())
    .map((path) => resolve(root, path))
    .filter((path) => isInside(path, root));

/** A manifest's paths replace the usual folder, except for skills. A marketplace's paths add to it. */
export function pathsOf(plugin: Plugin, part: keyof typeof FOLDERS): string[] {
  const { root, manifest, entry } = plugin;
  // Several plugins may share the marketplace's own folder, and each then has only the skills that it names.
  const isReplaced =
    part === 'skills' ? entry.source === './' && entry.skills !== undefined : manifest[part] !== undefined;
  const usual = isReplaced ? [] : [join(root, FOLDERS[part])];
  return [...new Set([...usual, ...pathsIn(plugin, manifest[part]), ...pathsIn(plugin, entry[part])])];
}

/** Hooks and servers stand in JSON files, or in the manifest itself. */
function tablesIn(findings: NativeFileCollector, plugin: Plugin, part: 'hooks' | 'mcpServers', ...sources: unknown[]) {
  const declared = sources.flat();
  const files = [...new Set(pathsIn(plugin, declared))]
    .filter((path) => path.endsWith('.json'))
    .map((path) => ({ path, values: readPluginFile(findings, path) ?? {} }));
  return [...files, ...declared.filter(isTable).map((values) => ({ path: plugin.path, values }))].map(
    ({ path, values }) => {
      const inner = values[part];
      return { path, values: isTable(inner) ? inner : values };
    },
  );
}

const hasManifest = ({ path, root }: Plugin) => path !== root;

/** Its entry in the marketplace stands in for a missing manifest. */
export const manifestOf = (plugin: Plugin): Table => (hasManifest(plugin) ? plugin.manifest : plugin.entry);

/** A marketplace's servers count only for a plugin without a manifest. */
export const serversOf = (findings: NativeFileCollector, plugin: Plugin) =>
  tablesIn(findings, plugin, 'mcpServers', '.mcp.json', manifestOf(plugin).mcpServers);

/** A marketplace's hooks replace the plugin's own for the same event, or all of them if it has no manifest. */
export function hooksOf(findings: NativeFileCollector, plugin: Plugin) {
  const listed = tablesIn(findings, plugin, 'hooks', plugin.entry.hooks);
  if (listed.length && !hasManifest(plugin)) return listed;
  const isKept = ([event]: [string, unknown]) => !listed.some(({ values }) => event in values);
  const own = tablesIn(findings, plugin, 'hooks', 'hooks/hooks.json', plugin.manifest.hooks);
  return [
    ...own.map(({ path, values }) => ({ path, values: Object.fromEntries(Object.entries(values).filter(isKept)) })),
    ...listed,
  ];
}
