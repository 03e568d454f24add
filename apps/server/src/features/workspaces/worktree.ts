import { plural } from '@bindery/schema';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import type { App } from '../../core';
import { errorMessage } from '../../system/user-error';

export interface Worktree {
  readonly repository: string;
  readonly path: string;
  readonly branch: string;
  readonly origin: string;
}

export const BRANCH_PREFIX = 'bindery/';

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

async function filesAtRisk(app: Pick<App, 'host' | 'machine'>, { path }: Worktree): Promise<string[]> {
  // --git-dir keeps git from using an enclosing repository when the worktree has lost its .git file.
  const [status, flags] = await Promise.all([
    runGit(
      app,
      path,
      '--git-dir=.git',
      'status',
      '--porcelain',
      '--ignored',
      '--untracked-files=normal',
      '--ignore-submodules=none',
    ),
    runGit(app, path, '--git-dir=.git', 'ls-files', '-v'),
  ]);
  const count = (text: string, pattern: RegExp, what: string) => {
    const found = text.match(pattern)?.length;
    return found ? [plural(found, what)] : [];
  };
  // git status is blind to a file marked assume-unchanged or skip-worktree. A sparse checkout marks absent ones so.
  const unwatched = [...flags.matchAll(/^[a-zS] (.*)/gm)].filter(([, name]) => app.host.stat(`${path}/${name}`));
  return [
    ...count(status, /^[^?!\n]/gm, 'uncommitted change'),
    ...count(status, /^\?\?/gm, 'untracked path'),
    ...count(status, /^!!/gm, 'ignored path'),
    ...(unwatched.length ? [`${plural(unwatched.length, 'file')} that git is told not to watch`] : []),
  ];
}

/** A commit is merged once a branch of the user's has it. The branch that the worktree has checked out does not count. */
async function commitsAtRisk(
  app: Pick<App, 'machine'>,
  { repository, path, branch, origin }: Worktree,
  present: boolean,
): Promise<string[]> {
  const tips = [await runGit(app, repository, 'for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`)];
  if (present) tips.push(await runGit(app, path, 'rev-parse', 'HEAD'));
  const own = [`${BRANCH_PREFIX}*`, present ? await runGit(app, path, 'branch', '--show-current') : ''].filter(Boolean);
  const merged = [origin, ...own.map((name) => `--exclude=${name}`), '--branches'];
  const count = Number(
    await runGit(app, repository, 'rev-list', '--count', ...tips.filter(Boolean), '--not', ...merged),
  );
  return count ? [plural(count, 'unmerged commit')] : [];
}

/** Describes the work that removing the worktree would lose. A failure of git counts as such work. */
export async function workAtRisk(app: Pick<App, 'host' | 'machine'>, worktree: Worktree): Promise<string[]> {
  const present = app.host.stat(worktree.path) !== undefined;
  if (!present && !app.host.stat(worktree.repository)) return [];
  try {
    return [...(present ? await filesAtRisk(app, worktree) : []), ...(await commitsAtRisk(app, worktree, present))];
  } catch (error) {
    return [`files that git could not check (${errorMessage(error)})`];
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
