import { gitFoldersOf } from '@bindery/engine';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { App } from '../../core';
import { errorMessage } from '../../system/user-error';

export interface Worktree {
  readonly repository: string;
  readonly path: string;
  readonly branch: string;
  readonly origin: string;
}

export const WORKSPACE_BRANCH_PREFIX = 'bindery/';

/** A bare repository is its own. */
const gitFolderOf = (host: App['host'], repository: string) =>
  host.stat(join(repository, '.git')) ? gitFoldersOf(host, repository).common : repository;

/** Where the repository keeps the worktree's HEAD and index. */
export const worktreeEntryOf = ({ host }: Pick<App, 'host'>, { repository, path }: Worktree): string =>
  join(gitFolderOf(host, repository), 'worktrees', basename(path));

export const branchLockOf = ({ host }: Pick<App, 'host'>, { repository, branch }: Worktree): string =>
  join(gitFolderOf(host, repository), 'refs/heads', `${branch}.lock`);

/** Runs none of the repository's hooks, and ignores the variables that would aim git at another repository. */
export async function runGit({ machine }: Pick<App, 'machine'>, folder: string, ...args: string[]): Promise<string> {
  const env = Object.fromEntries(
    Object.entries(machine.env).filter(
      ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/.test(name),
    ),
  );
  const settings = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=false'];
  try {
    return (
      await promisify(execFile)('git', ['-C', folder, ...settings, ...args], { env, maxBuffer: 1 << 28 })
    ).stdout.trimEnd();
  } catch (error) {
    throw new Error(/^(?:fatal|error): (.*)/m.exec(errorMessage(error))?.[1] ?? errorMessage(error), { cause: error });
  }
}

export async function addWorktree(
  app: Pick<App, 'machine'>,
  { repository, path, branch, origin }: Worktree,
): Promise<void> {
  // A folder that was deleted by hand comes back with its branch's commits.
  const kept = await runGit(app, repository, 'for-each-ref', `refs/heads/${branch}`);
  await runGit(
    app,
    repository,
    'worktree',
    'add',
    '--quiet',
    ...(kept ? ['--force', path, branch] : ['--no-track', '-b', branch, path, origin]),
  );
}

/** Without `force`, git checks once more that nothing has changed. */
export async function removeWorktree(
  app: Pick<App, 'host' | 'machine'>,
  { repository, path, branch }: Worktree,
  force: boolean,
): Promise<void> {
  const ignore = () => undefined;
  const removing = runGit(app, repository, 'worktree', 'remove', ...(force ? ['--force', '--force'] : []), path);
  await (force || !app.host.stat(path) ? removing.catch(ignore) : removing);
  if (force) rmSync(path, { recursive: true, force: true });
  await runGit(app, repository, 'branch', '--delete', '--force', branch).catch(ignore);
}
