import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { asTable, dig, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import { managedPreferences } from './managed-preferences';
import { dropIfMistyped } from './settings-faults';

export const claudeHome = ({ env, home }: Host): string => resolve(home, env.CLAUDE_CONFIG_DIR || '.claude');

/** ~/.claude.json, and its entry for this folder, which all worktrees of a repository share. */
export function readState(host: Host, cwd: string): { file: ConfigFile; project: Table } {
  const file = readConfig(
    host,
    join(host.env.CLAUDE_CONFIG_DIR ? claudeHome(host) : host.home, '.claude.json'),
    'json',
  );
  return { file, project: asTable(dig(file.values, 'projects', checkoutOf(host, cwd).main)) };
}

export const managedDir = ({ platform }: Host): string =>
  platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

/** The administrator's files, weakest first. */
export function readManagedFiles(host: Host): ConfigFile[] {
  const additions = join(managedDir(host), 'managed-settings.d');
  const names = host.list(additions).filter((name) => /^[^.].*\.json$/.test(name));
  const paths = [join(managedDir(host), 'managed-settings.json'), ...names.sort().map((name) => join(additions, name))];
  return [...paths.map((path) => readConfig(host, path, 'json')), ...managedPreferences(host).toReversed()];
}

export const mergeSettings = (...layers: readonly Table[]): Table =>
  layers.reduce((all, layer) => mergeTables(all, layer, 'join'), {});

/**
 * Shared project settings are read from the working folder alone. Local ones are also read from the repository's root.
 * `launch` is what --settings adds, which only the administrator outranks.
 */
export function readSettings(host: Host, cwd: string, launch: Table = {}) {
  const read = (folder: string, name: string) => dropIfMistyped(host, readConfig(host, join(folder, name), 'json'));
  const user = read(claudeHome(host), 'settings.json');
  const own = [
    user,
    read(cwd, '.claude/settings.json'),
    read(cwd, '.claude/settings.local.json'),
    read(checkoutOf(host, cwd).main, '.claude/settings.local.json'),
  ];
  const managedFiles = readManagedFiles(host);
  const managed = mergeSettings(...managedFiles.map(({ values }) => values));
  return {
    files: [...own, ...managedFiles],
    managedFiles,
    managed,
    values: mergeSettings(...own.map(({ values }) => values), launch, managed),
    /** Which instruction files are read. A project's settings cannot choose this. */
    instructionFiles: dig(
      mergeSettings(user.values, launch, managed),
      'pluginConfigs',
      'cc-plugin-agents-md@builtin',
      'options',
      'instructionFiles',
    ),
  };
}
