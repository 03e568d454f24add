// What removing a worktree would lose.
import { plural } from '@bindery/schema';
import type { App } from '../../core';
import { errorMessage } from '../../system/user-error';
import type { UnsavedWork } from './schema';
import { isLeftOverFromInterruptedStep, wasDiscardBegun } from './unfinished';
import { WORKSPACE_BRANCH_PREFIX, runGit, type Worktree } from './worktree';

/** Each kind of work, in the singular and the plural. */
const WORDS: Record<UnsavedWork['kind'], readonly [string, string?]> = {
  changed: ['uncommitted change'],
  untracked: ['untracked path'],
  ignored: ['ignored path'],
  unwatched: ['file that git is told not to watch', 'files that git is told not to watch'],
  commit: ['unmerged commit'],
};
const STATUS_KINDS: Record<string, UnsavedWork['kind']> = { '?': 'untracked', '!': 'ignored' };
// With -z, git quotes no name. Without renames, each entry is one name.
const STATUS = [
  'status',
  '--porcelain',
  '-z',
  '--no-renames',
  '--ignored',
  '--untracked-files=normal',
  '--ignore-submodules=none',
];

const entriesOf = (text: string) => text.split('\0').filter(Boolean);
const linesOf = (text: string) => text.split('\n').filter(Boolean);

async function filesAtRisk(app: Pick<App, 'host' | 'machine'>, { path }: Worktree): Promise<UnsavedWork[]> {
  // --git-dir keeps git from using an enclosing repository when the worktree has lost its .git file.
  const git = (...args: string[]) => runGit(app, path, '--git-dir=.git', '--no-optional-locks', ...args);
  const [status, flags] = await Promise.all([git(...STATUS), git('ls-files', '-v', '-z')]);
  return [
    ...entriesOf(status).map((line) => ({ kind: STATUS_KINDS[line.charAt(0)] ?? 'changed', name: line.slice(3) })),
    // git status is blind to a file marked assume-unchanged or skip-worktree. A sparse checkout marks absent ones so.
    ...entriesOf(flags)
      .filter((entry) => /^[a-zS] /.test(entry))
      .map((entry) => ({ kind: 'unwatched' as const, name: entry.slice(2) }))
      .filter(({ name }) => app.host.stat(`${path}/${name}`)),
  ];
}

/** A commit is merged once a branch of the user's has it. The branch that the worktree has checked out does not count. */
async function commitsAtRisk(
  app: Pick<App, 'machine'>,
  { repository, path, branch, origin }: Worktree,
  present: boolean,
): Promise<UnsavedWork[]> {
  const tips = [await runGit(app, repository, 'for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`)];
  if (present) tips.push(await runGit(app, path, 'rev-parse', 'HEAD'));
  const own = [
    `${WORKSPACE_BRANCH_PREFIX}*`,
    present ? await runGit(app, path, 'branch', '--show-current') : '',
  ].filter(Boolean);
  const merged = [origin, ...own.map((name) => `--exclude=${name}`), '--branches'];
  const listed = await runGit(app, repository, 'rev-list', '--oneline', ...tips.filter(Boolean), '--not', ...merged);
  return linesOf(listed).map((name) => ({ kind: 'commit', name }));
}

/** Each piece of work, and their counts in words. A failure of git counts as work. */
export async function findUnsavedWork(
  app: Pick<App, 'host' | 'machine'>,
  worktree: Worktree,
): Promise<{ work: UnsavedWork[]; keptFor: string[] }> {
  if (wasDiscardBegun(app, worktree)) return { work: [], keptFor: [] };
  const present = app.host.stat(worktree.path) !== undefined && !(await isLeftOverFromInterruptedStep(app, worktree));
  if (!present && !app.host.stat(worktree.repository)) return { work: [], keptFor: [] };
  try {
    const files = present ? await filesAtRisk(app, worktree) : [];
    const commits = await commitsAtRisk(app, worktree, present);
    const keptFor = Object.entries(WORDS).flatMap(([wanted, words]) => {
      const count = [...files, ...commits].filter(({ kind }) => kind === wanted).length;
      return count ? plural(count, ...words) : [];
    });
    return { work: [...commits, ...files], keptFor };
  } catch (error) {
    return { work: [], keptFor: [`files that git could not check (${errorMessage(error)})`] };
  }
}
