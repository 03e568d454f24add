import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { findCheckout } from '../../files/git';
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
  return { file, project: asTable(dig(file.values, 'projects', findCheckout(host, cwd)?.main ?? cwd)) };
}
