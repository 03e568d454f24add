import { UserError } from '../../system/user-error';
import { inspectWorkspace, workspaceLeasesOfProject, requireLeasesOfProject, type AppForWorkspaces } from './inspect';
import { workspaceFromLease, type WorkspaceLease } from './leases';
import { removeUnusedWorkspaces } from './remove';
import type { WorkspacePruneRequest, WorkspacePruneResult, Workspace } from './schema';

async function previewPrune(app: AppForWorkspaces, leases: readonly WorkspaceLease[]): Promise<WorkspacePruneResult> {
  const workspaces: Workspace[] = [];
  const kept: Workspace[] = [];
  for (const lease of leases) {
    const workspace = workspaceFromLease(app, lease);
    const isIdle = workspace.state !== 'running';
    const { keptFor } = isIdle ? await inspectWorkspace(app, lease) : workspace;
    (isIdle && !keptFor.length ? workspaces : kept).push({ ...workspace, keptFor });
  }
  return { removed: workspaces.map(({ id }) => id), workspaces, kept, dryRun: true };
}

export async function pruneWorkspaces(
  app: AppForWorkspaces,
  { project, ids, dryRun }: WorkspacePruneRequest,
): Promise<WorkspacePruneResult> {
  const leases = requireLeasesOfProject(app, project).filter(({ id }) => ids?.includes(id) ?? true);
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
  const before = leases.map((lease) => workspaceFromLease(app, lease));
  const removed = await removeUnusedWorkspaces(app, (lease) => leases.some(({ id }) => id === lease.id));
  return {
    removed,
    workspaces: before.filter(({ id }) => removed.includes(id)),
    kept: workspaceLeasesOfProject(app, project).map((lease) => workspaceFromLease(app, lease)),
    dryRun: false,
  };
}
