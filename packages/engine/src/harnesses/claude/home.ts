import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { ancestors } from '../../files/paths';
import { asTable, dig, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import { managedPreferences } from './managed-preferences';
import { dropIfMistyped } from './settings-faults';

export const claudeHome = ({ env, home }: Host): string => resolve(home, env.CLAUDE_CONFIG_DIR || '.claude');

const TRUST = 'hasTrustDialogAccepted';
const USER_FIELDS = ['mcpServers', 'skillUsage'];
const PROJECT_FIELDS = [
  TRUST,
  'mcpServers',
  'disabledMcpServers',
  'disabledMcpjsonServers',
  'hasClaudeMdExternalIncludesApproved',
];

const pick = (values: Table, names: readonly string[]): Table =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

/**
 * What matters of ~/.claude.json, and of its entry for this folder, which all worktrees of a repository share. Claude Code
 * rewrites the file in every session, so an answer depends on these fields alone.
 */
export function readState(host: Host, cwd: string): { file: ConfigFile; project: Table; isTrusted: boolean } {
  const { main } = checkoutOf(host, cwd);
  const trustFields = [main, ...ancestors(cwd)].map((folder) => ['projects', folder, TRUST]);
  const fields = [
    ...USER_FIELDS.map((name) => [name]),
    ...PROJECT_FIELDS.map((name) => ['projects', main, name]),
    ...trustFields,
  ];
  const { values, ...file } = readConfig(
    { ...host, read: (path, maxBytes) => host.read(path, maxBytes, fields) },
    join(host.env.CLAUDE_CONFIG_DIR ? claudeHome(host) : host.home, '.claude.json'),
    'json',
  );
  return {
    file: { ...file, values: pick(values, USER_FIELDS) },
    project: pick(asTable(dig(values, 'projects', main)), PROJECT_FIELDS),
    isTrusted: trustFields.some((field) => dig(values, ...field) === true),
  };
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
