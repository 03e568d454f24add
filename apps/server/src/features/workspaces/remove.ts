import type { App } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { errorMessage, notFound, UserError } from '../../system/user-error';
import {
  allLeases,
  deleteLease,
  isLaunchInside,
  isLeaseExpired,
  isLeaseInUse,
  type Lease,
  leaseById,
  listWorkspaces,
  ownProcessIdentity,
  saveLease,
  workspaceBusyError,
} from './leases';
import type { PruneResult } from './schema';
import { removeWorktree, workAtRisk } from './worktree';

/** Makes this process the holder of an unused lease, so that no launch can take it during its removal. */
function reserveLease(
  app: Pick<App, 'db' | 'events'>,
  id: string,
  wanted: (lease: Lease) => boolean = () => true,
): Lease | undefined {
  return inWriteTransaction(app.db, () => {
    const lease = leaseById(app, id);
    if (!lease || isLeaseInUse(app, lease) || !wanted(lease)) return undefined;
    saveLease(app, { ...lease, holder: ownProcessIdentity() });
    return lease;
  });
}

/** Releases the lease whether or not the removal works. Returns the reasons why the workspace was kept, if it was. */
async function remove(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  lease: Lease,
  force: boolean,
): Promise<string[]> {
  try {
    await removeWorktree(app, lease, force);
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
export async function removeIfSafe(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  lease: Lease,
  endingLaunch?: string,
): Promise<string[]> {
  const keptFor = await workAtRisk(app, lease);
  if (isLaunchInside(app, lease, endingLaunch)) keptFor.push('another launch');
  if (!keptFor.length) return remove(app, lease, false);
  saveLease(app, { ...lease, holder: null, keptFor });
  return keptFor;
}

export async function pruneWorkspaces(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  wanted: (lease: Lease) => boolean = () => true,
): Promise<PruneResult> {
  const removed: string[] = [];
  for (const { id } of allLeases(app).filter(wanted)) {
    const lease = reserveLease(app, id, wanted);
    if (lease && !(await removeIfSafe(app, lease)).length) removed.push(id);
  }
  return { removed, kept: listWorkspaces(app) };
}

/** Skips workspaces that were kept for the work in them, since the user has to decide about those. */
export const removeExpiredWorkspaces = (app: Pick<App, 'db' | 'events' | 'host' | 'machine'>): Promise<PruneResult> =>
  pruneWorkspaces(app, (lease) => !lease.keptFor && isLeaseExpired(app, lease));

/** With `force`, the workspace and its branch are deleted even if they hold work. */
export async function discardWorkspace(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  id: string,
  force = false,
): Promise<void> {
  const known = allLeases(app).map((lease) => lease.id);
  if (!known.includes(id)) throw notFound('workspace', id, { known, fix: 'List them with "bindery workspace list".' });
  const lease = reserveLease(app, id);
  if (!lease) throw workspaceBusyError(id, 'Wait for its launch to end, or cancel it.');
  const keptFor = await (force ? remove(app, lease, true) : removeIfSafe(app, lease));
  if (keptFor.length)
    throw new UserError('conflict', {
      code: 'workspace-kept',
      message: `${lease.path} holds ${keptFor.join(', ')}.`,
      fix: force ? 'Delete the folder by hand, then discard it again.' : 'Save what you need, then add --force.',
    });
}
