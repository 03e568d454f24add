import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { asTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';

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

/** Sessions lie in a folder for each working folder. */
export function holdsSession(host: Host, sessionId: string): boolean {
  const projects = join(claudeHome(host), 'projects');
  return host.list(projects).some((name) => host.stat(join(projects, name, `${sessionId}.jsonl`)));
}

export const managedDir = ({ platform }: Host): string =>
  platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

/** Shared project settings are read from the working folder alone. Local ones are also read from the repository's root. */
export function readSettingsFiles(host: Host, cwd: string) {
  const read = (folder: string, name: string) => readConfig(host, join(folder, name), 'json');
  return {
    user: read(claudeHome(host), 'settings.json'),
    project: read(cwd, '.claude/settings.json'),
    local: read(cwd, '.claude/settings.local.json'),
    rootLocal: read(checkoutOf(host, cwd).main, '.claude/settings.local.json'),
    managed: read(managedDir(host), 'managed-settings.json'),
  };
}
