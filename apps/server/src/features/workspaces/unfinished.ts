// Git makes and removes a worktree file by file. A mark beside the folder tells the next process that it was stopped half way.
import { gitFoldersOf, readText } from '@bindery/engine';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../core';
import { replaceFileAtomically } from '../../system/atomic-file';
import { branchLockOf, runGit, type Worktree, worktreeEntryOf } from './worktree';

type Context = Pick<App, 'host' | 'machine'>;

const markOf = ({ path }: Worktree) => `${path}.unfinished`;

export async function markUnfinishedDuring(
  worktree: Worktree,
  step: 'add' | 'remove' | 'discard',
  change: () => Promise<void>,
): Promise<void> {
  replaceFileAtomically(markOf(worktree), step);
  try {
    await change();
  } catch (error) {
    // Git may be all that was killed. A removal that failed is reported, and its workspace is kept.
    if (step !== 'add') rmSync(markOf(worktree), { force: true });
    throw error;
  }
  rmSync(markOf(worktree), { force: true });
}

/** The user has given up all that it holds, and a part of that may be gone. */
export const wasDiscardBegun = ({ host }: Pick<App, 'host'>, worktree: Worktree): boolean =>
  readText(host, markOf(worktree)) === 'discard';

/** The mark goes before the lease does, so a folder that is gone counts too. */
export const wasRemovalBegun = ({ host }: Pick<App, 'host'>, worktree: Worktree): boolean =>
  host.stat(markOf(worktree)) ? readText(host, markOf(worktree)) !== 'add' : !host.stat(worktree.path);

/** Git writes the index last. */
export const isCheckedOut = ({ host }: Pick<App, 'host'>, { path }: Worktree): boolean =>
  host.stat(join(gitFoldersOf(host, path).own, 'index')) !== undefined;

/** Whether the folder is only what an interrupted step left, with no work in it. */
export async function isLeftOverFromInterruptedStep(app: Context, worktree: Worktree): Promise<boolean> {
  if (!app.host.stat(markOf(worktree))) return false;
  const step = readText(app.host, markOf(worktree));
  if (step === 'discard' || !isCheckedOut(app, worktree)) return true;
  // Git keeps a worktree locked while it makes it.
  if (step === 'add') return app.host.stat(join(worktreeEntryOf(app, worktree), 'locked')) !== undefined;
  const status = ['--git-dir=.git', '--no-optional-locks', 'status', '--porcelain', '--ignored', '-unormal'];
  const changes = await runGit(app, worktree.path, ...status).catch(() => '');
  return changes.split('\n').every((line) => line.startsWith(' D '));
}

/** Deletes what an interrupted step left, but not the branch. The caller holds the lease. */
export async function removeUnfinishedWorkspace(app: Context, worktree: Worktree): Promise<void> {
  if (await isLeftOverFromInterruptedStep(app, worktree))
    for (const path of [worktree.path, worktreeEntryOf(app, worktree), branchLockOf(app, worktree)])
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  rmSync(markOf(worktree), { force: true });
}
