import { parse as parseJsonc } from 'jsonc-parser';
import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { findCheckout } from '../../files/git';
import { ancestors, isInside } from '../../files/paths';
import { asStrings, asTable, mergeTables, type Table, unique } from '../../files/values';
import { isOn } from '../../files/variables';
import type { Host } from '../../host';

const NAMES = ['opencode.json', 'opencode.jsonc'];

export interface OpenCodeConfig {
  /** Where the global AGENTS.md is. */
  readonly home: string;
  /** From the working folder up to the repository's root, or outside git to the file system's. */
  readonly walk: readonly string[];
  /** The folders that may hold skills. */
  readonly folders: readonly string[];
  /** Weakest first. */
  readonly files: readonly ConfigFile[];
  /** The user's own OPENCODE_CONFIG_CONTENT. */
  readonly inline: Table;
  readonly values: Table;
}

/** Lists are replaced, except that `instructions` accumulates. */
export const mergeConfig = (base: Table, over: Table): Table => {
  const instructions = unique([...asStrings(base.instructions), ...asStrings(over.instructions)]);
  return { ...mergeTables(base, over, 'replace'), ...(instructions.length > 0 && { instructions }) };
};

export const managedDir = ({ platform }: Host): string =>
  platform === 'darwin' ? '/Library/Application Support/opencode' : '/etc/opencode';

/** They outrank every other layer, and the variable too. */
export const readManagedFiles = (host: Host): ConfigFile[] =>
  NAMES.map((name) => readConfig(host, join(managedDir(host), name), 'jsonc'));

export function readOpenCodeConfig(host: Host, cwd: string): OpenCodeConfig {
  const { env, home } = host;
  const read = (folder: string, names = NAMES) => names.map((name) => readConfig(host, resolve(folder, name), 'jsonc'));
  const globalFolder = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
  const walk = isOn(host, 'OPENCODE_DISABLE_PROJECT_CONFIG')
    ? []
    : ancestors(cwd).filter((folder) => isInside(folder, findCheckout(host, cwd)?.root ?? '/'));
  const custom = env.OPENCODE_CONFIG_DIR ? [resolve(cwd, env.OPENCODE_CONFIG_DIR)] : [];
  const extraFolders = unique([...[...walk, home].map((folder) => join(folder, '.opencode')), ...custom]);

  const globalFiles = read(globalFolder, ['config.json', ...NAMES]);
  const laterFiles = [
    ...(env.OPENCODE_CONFIG ? read(cwd, [env.OPENCODE_CONFIG]) : []),
    ...walk.toReversed().flatMap((folder) => read(folder)),
    ...extraFolders.flatMap((folder) => read(folder)),
  ];
  const inline = asTable(parseJsonc(env.OPENCODE_CONFIG_CONTENT ?? '{}'));
  // Among the global files alone, a later list of instructions replaces an earlier one.
  const global = globalFiles.reduce<Table>((values, file) => mergeTables(values, file.values, 'replace'), {});
  const managed = readManagedFiles(host);
  return {
    home: custom[0] ?? globalFolder,
    walk,
    folders: [globalFolder, ...extraFolders],
    files: [...globalFiles, ...laterFiles, ...managed],
    inline,
    values: [...laterFiles.map(({ values }) => values), inline, ...managed.map(({ values }) => values)].reduce(
      mergeConfig,
      global,
    ),
  };
}

export type Layer = Pick<ConfigFile, 'path' | 'values'>;

/** Every source of settings, weakest first, with the variable and a Profile's `settings` below the managed files. */
export const layersOf = ({ files, inline }: OpenCodeConfig, settings: Table): Layer[] => [
  ...files.slice(0, -NAMES.length),
  { path: '$OPENCODE_CONFIG_CONTENT', values: inline },
  { path: 'native.opencode', values: settings },
  ...files.slice(-NAMES.length),
];
