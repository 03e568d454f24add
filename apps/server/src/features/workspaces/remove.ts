import type { App } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { errorMessage, UserError } from '../../system/user-error';
import { inspectWorkspace, requireWorkspaceLease, type AppForWorkspaces } from './inspect';
import {
  allLeases,
  deleteLease,
  workspaceFromLease,
  isLaunchRunningInWorkspace,
  isLeaseExpired,
  isLeaseInUse,
  type WorkspaceLease,
  leaseById,
  currentProcessIdentity,
  saveLease,
  workspaceBusyError,
} from './leases';
import { findUnsavedWork } from './risk';
import type { WorkspaceDetail } from './schema';
import { removeUnfinishedWorkspace, markUnfinishedDuring, wasRemovalBegun } from './unfinished';
import { removeWorktree } from './worktree';

/** Makes this process the holder of an unused lease, so that no launch can take it during its removal. */
function reserveLease(
  app: Pick<App, 'db' | 'events'>,
  id: string,
  wanted: (lease: WorkspaceLease) => boolean = () => true,
): WorkspaceLease | undefined {
  return inWriteTransaction(app.db, () => {
    const lease = leaseById(app, id);
    if (!lease || isLeaseInUse(app, lease) || !wanted(lease)) return undefined;
    saveLease(app, { ...lease, holder: currentProcessIdentity() });
    return lease;
  });
}

/** Releases the lease whether or not the removal works. Returns the reasons why the workspace was kept, if it was. */
async function remove(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  lease: WorkspaceLease,
  force: boolean,
): Promise<string[]> {
  try {
    await removeUnfinishedWorkspace(app, lease);
    await markUnfinishedDuring(lease, force ? 'discard' : 'remove', () => removeWorktree(app, lease, force));
  } catch (error) {
    const keptFor = [`something that could not be removed (${errorMessage(error)})`];
    saveLease(app, { ...lease, holder: null, keptFor });
    return keptFor;
  }
  deleteLease(app, lease.id);
  return [];
}

/**
 * Removes a workspace that this process holds, unless that would lose work. Returns the reasons why it was kept, if it
 * was.
 */
export async function removeWorkspaceIfSafe(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  lease: WorkspaceLease,
  endingLaunch?: string,
): Promise<string[]> {
  const { keptFor } = await findUnsavedWork(app, lease);
  if (isLaunchRunningInWorkspace(app, lease, endingLaunch)) keptFor.push('another launch');
  if (!keptFor.length) return remove(app, lease, false);
  saveLease(app, { ...lease, holder: null, keptFor });
  return keptFor;
}

/** Removes each wanted workspace that is not in use and holds no work, and returns their ids. */
export async function removeUnusedWorkspaces(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  wanted: (lease: WorkspaceLease) => boolean,
): Promise<string[]> {
  const removed: string[] = [];
  for (const { id } of allLeases(app).filter(wanted)) {
    const lease = reserveLease(app, id, wanted);
    if (lease && !(await removeWorkspaceIfSafe(app, lease)).length) removed.push(id);
  }
  return removed;
}

/**
 * Also finishes each removal whose process was killed, and so still is the holder. Skips workspaces that were kept for
 * the work in them, since the user has to decide about those.
 */
export const removeExpiredWorkspaces = (app: Pick<App, 'db' | 'events' | 'host' | 'machine'>): Promise<string[]> =>
  removeUnusedWorkspaces(
    app,
    (lease) => (lease.holder !== null && wasRemovalBegun(app, lease)) || (!lease.keptFor && isLeaseExpired(app, lease)),
  );

/**
 * With `force`, the workspace and its branch are deleted even if they hold work. With `hash`, that has to be the work
 * that the user was shown. Returns what went.
 */
export async function discardWorkspace(
  app: AppForWorkspaces,
  id: string,
  { force, hash, project }: { force?: boolean; hash?: string; project?: string },
): Promise<WorkspaceDetail> {
  const { state } = workspaceFromLease(app, requireWorkspaceLease(app, id, project));
  const lease = reserveLease(app, id);
  if (!lease) throw workspaceBusyError(id, 'Wait for its launch to end, or cancel it.');
  const held = await inspectWorkspace(app, lease);
  if (hash !== undefined && hash !== held.hash) {
    saveLease(app, { ...lease, holder: null });
    throw new UserError('conflict', {
      code: 'workspace-changed',
      field: 'hash',
      message: `The workspace ${id} has changed, and now holds ${held.keptFor.join(', ') || 'no work'}.`,
      fix: 'Nothing was deleted. Look at what it holds, and decide again.',
    });
  }
  const keptFor = await (force ? remove(app, lease, true) : removeWorkspaceIfSafe(app, lease));
  if (keptFor.length)
    throw new UserError('conflict', {
      code: 'workspace-kept',
      message: `${lease.path} holds ${keptFor.join(', ')}.`,
      fix: force
        ? 'Delete the folder by hand, then discard it again.'
        : 'List that with --dry-run. Save what you need, then add --force.',
    });
  return { ...held, state };
}
