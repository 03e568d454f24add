import { join } from 'node:path';
import type { App } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { allLeases, leaseById, saveLease } from './leases';
import { runGit, type Worktree, worktreeEntryOf } from './worktree';

type Context = Pick<App, 'db' | 'events' | 'host' | 'machine'>;

const isKnownToRepository = (app: Context, worktree: Worktree) => app.host.stat(worktreeEntryOf(app, worktree));

/** Takes over the workspaces that this repository made while it lay elsewhere. A copy of a repository takes none. */
export async function adoptMovedWorkspaces(app: Context, repository: string): Promise<void> {
  const moved = allLeases(app).filter(
    (lease) => !isKnownToRepository(app, lease) && isKnownToRepository(app, { ...lease, repository }),
  );
  for (const { id, path } of moved) {
    // Before the lease changes, so that a repair that is killed or fails is tried again.
    if (app.host.stat(join(path, '.git'))) {
      const isRepaired = await runGit(app, repository, 'worktree', 'repair', path).then(
        () => true,
        () => false,
      );
      if (!isRepaired) continue;
    }
    inWriteTransaction(app.db, () => {
      const lease = leaseById(app, id);
      // It may have been kept only because git could not look into it.
      if (lease) saveLease(app, { ...lease, repository, keptFor: null });
    });
  }
}
