import { UserError } from '../../system/user-error';
import { inspectWorkspace, leasesIn, requireLeasesIn, type WorkspaceContext } from './inspect';
import { describeLease, type Lease } from './leases';
import { removeUnused } from './remove';
import type { PruneRequest, PruneResult, Workspace } from './schema';

async function previewPrune(app: WorkspaceContext, leases: readonly Lease[]): Promise<PruneResult> {
  const workspaces: Workspace[] = [];
  const kept: Workspace[] = [];
  for (const lease of leases) {
    const workspace = describeLease(app, lease);
    const isIdle = workspace.state !== 'running';
    const { keptFor } = isIdle ? await inspectWorkspace(app, lease) : workspace;
    (isIdle && !keptFor.length ? workspaces : kept).push({ ...workspace, keptFor });
  }
  return { removed: workspaces.map(({ id }) => id), workspaces, kept, dryRun: true };
}

export async function pruneWorkspaces(
  app: WorkspaceContext,
  { project, ids, dryRun }: PruneRequest,
): Promise<PruneResult> {
  const leases = requireLeasesIn(app, project).filter(({ id }) => ids?.includes(id) ?? true);
  if (dryRun) return previewPrune(app, leases);
  const removable = ids && (await previewPrune(app, leases)).removed;
  const changed = ids?.filter((id) => !removable?.includes(id));
  if (changed?.length)
    throw new UserError('conflict', {
      code: 'workspace-changed',
      field: 'ids',
      message: `Nothing was removed, because these are in use, hold work or are gone by now: ${changed.join(', ')}.`,
      fix: 'Read the new list, and try again.',
    });
  const before = leases.map((lease) => describeLease(app, lease));
  const removed = await removeUnused(app, (lease) => leases.some(({ id }) => id === lease.id));
  return {
    removed,
    workspaces: before.filter(({ id }) => removed.includes(id)),
    kept: leasesIn(app, project).map((lease) => describeLease(app, lease)),
    dryRun: false,
  };
}
