import { findCheckout, withTilde } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { mkdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { App, LaunchHookChanges, LaunchContext, AppWithStore } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { errorMessage, UserError } from '../../system/user-error';
import { adoptMovedWorkspaces } from './follow-move';
import {
  allLeases,
  isLeaseExpired,
  isLeaseInUse,
  type WorkspaceLease,
  leaseById,
  currentProcessIdentity,
  saveLease,
  workspaceBusyError,
} from './leases';
import type { WorkspaceLeaseTerms } from './policy';
import { removeWorkspaceIfSafe } from './remove';
import { removeUnfinishedWorkspace, isCheckedOut, markUnfinishedDuring } from './unfinished';
import { addWorktree, WORKSPACE_BRANCH_PREFIX, runGit } from './worktree';

const workspaceError = (message: string, fix: string) =>
  new UserError('conflict', {
    code: 'workspace-impossible',
    field: 'workspace',
    message,
    fix: `${fix} To go without a workspace, use --workspace none.`,
  });

/**
 * Takes the existing lease that this launch continues in, or else a new one. A resumed session gets its old path again.
 */
function acquireLease(
  app: Pick<App, 'db' | 'events' | 'machine' | 'stateDir'>,
  { prepared }: LaunchContext,
  terms: WorkspaceLeaseTerms,
  place: Pick<WorkspaceLease, 'repository' | 'origin'>,
): WorkspaceLease {
  const { project, profile } = prepared.view;
  const earlier = prepared.resumed?.details?.workspace?.id;
  const folder = join(app.stateDir, 'workspaces');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const isOurs = (lease: WorkspaceLease) =>
    terms.scope === 'assistant' &&
    lease.scope === 'assistant' &&
    lease.repository === place.repository &&
    lease.profile === profile.id &&
    (!isLeaseExpired(app, lease) || isLeaseInUse(app, lease));
  return inWriteTransaction(app.db, () => {
    const found = earlier ? leaseById(app, earlier) : allLeases(app).findLast(isOurs);
    if (found && isLeaseInUse(app, found))
      throw workspaceBusyError(found.id, 'Wait for its launch to end, or use --workspace thread.');
    const id = earlier ?? randomBytes(4).toString('hex');
    const now = app.machine.now().toISOString();
    const { cleanOnExit: _cleanOnExit, ...limits } = terms;
    const fresh = {
      ...place,
      ...limits,
      id,
      project: project.id,
      profile: profile.id,
      path: join(realpathSync(folder), id),
      branch: WORKSPACE_BRANCH_PREFIX + id,
      createdAt: now,
    };
    const lease = { ...(found ?? fresh), usedAt: now, holder: currentProcessIdentity(), keptFor: null };
    saveLease(app, lease);
    return lease;
  });
}

async function releaseLease(
  app: Pick<App, 'db' | 'events' | 'host' | 'machine'>,
  lease: WorkspaceLease,
  clean: boolean,
  launchId: string | undefined,
): Promise<Failure[]> {
  const returned = { ...lease, usedAt: app.machine.now().toISOString(), holder: null };
  if (!clean) saveLease(app, returned);
  const keptFor = clean ? await removeWorkspaceIfSafe(app, returned, launchId) : [];
  if (!keptFor.length) return [];
  const message = `${withTilde(lease.path, app.machine.home)} is kept, since it holds ${keptFor.join(', ')}.`;
  return [
    {
      code: 'workspace-kept',
      message,
      fix: `Take what you need from it or from the branch ${lease.branch}, then run: bindery workspace discard ${lease.id}`,
    },
  ];
}

export async function leaseWorkspace(
  app: AppWithStore,
  context: LaunchContext,
  terms: WorkspaceLeaseTerms,
): Promise<LaunchHookChanges | undefined> {
  const { cwd } = context.prepared.view.project;
  const checkout = findCheckout(app.host, cwd);
  if (!checkout)
    throw workspaceError(`A workspace is a git worktree, and ${cwd} is in no repository.`, 'Run git init, and commit.');
  if (context.request.dryRun) return undefined;
  const origin = await runGit(app, checkout.root, 'rev-parse', '--verify', 'HEAD^{commit}').catch((error: unknown) => {
    throw workspaceError(
      `A workspace starts from HEAD, which git could not read: ${errorMessage(error)}.`,
      'Make a first commit.',
    );
  });

  await adoptMovedWorkspaces(app, checkout.main);
  const lease = acquireLease(app, context, terms, { repository: checkout.main, origin });
  const { id, scope, path, branch } = lease;
  const folder = join(path, relative(checkout.root, cwd));
  try {
    await removeUnfinishedWorkspace(app, lease);
    if (!app.host.stat(path)) await markUnfinishedDuring(lease, 'add', () => addWorktree(app, lease));
    else if (!isCheckedOut(app, lease))
      throw new Error(
        `${path} is not a whole worktree. Save what you need, and run "bindery workspace discard ${id} --force"`,
      );
    if (!app.host.stat(folder)) throw new Error(`${relative(checkout.root, cwd)} is not committed`);
  } catch (error) {
    await releaseLease(app, lease, true, undefined);
    throw workspaceError(
      `The workspace could not be made: ${errorMessage(error)}.`,
      'Put that right, and launch again.',
    );
  }
  context.tell(`working in ${withTilde(path, app.machine.home)}, on the branch ${branch}.`);
  return {
    cwd: folder,
    details: { workspace: { id, scope, path, branch } },
    release: (launchId) => releaseLease(app, lease, terms.cleanOnExit, launchId),
  };
}
