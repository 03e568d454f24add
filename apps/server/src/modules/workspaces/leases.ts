import { isInside } from '@bindery/engine';
import { suggest } from '@bindery/schema';
import { eq } from 'drizzle-orm';
import { findLaunches } from '../../db/launches';
import { writeAtomically } from '../../db/open';
import { errorMessage, Refusal } from '../../refusal';
import type { App } from '../../services/app';
import { identityOf, isAlive } from '../../system/process-table';
import type { Pruned, Workspace } from './schema';
import { workspaces } from './tables';
import { removeWorktree, workAtRisk } from './worktree';

export type Lease = typeof workspaces.$inferSelect;

export const allLeases = ({ db }: App): Lease[] => db.select().from(workspaces).orderBy(workspaces.createdAt).all();

export const leaseById = ({ db }: App, id: string): Lease | undefined =>
  db.select().from(workspaces).where(eq(workspaces.id, id)).get();

export function saveLease(app: App, lease: Lease): void {
  writeAtomically(app.db, () => {
    app.db.insert(workspaces).values(lease).onConflictDoUpdate({ target: workspaces.id, set: lease }).run();
    app.events.append({ type: 'workspace.changed', payload: { id: lease.id } });
  });
}

function deleteLease(app: App, id: string): void {
  writeAtomically(app.db, () => {
    app.db.delete(workspaces).where(eq(workspaces.id, id)).run();
    app.events.append({ type: 'workspace.changed', payload: { id } });
  });
}

export const thisHolder = (): string | null => identityOf(process.pid) ?? null;

const expiryOf = ({ createdAt, usedAt, ttlSeconds, idleSeconds }: Lease) =>
  new Date(Math.min(Date.parse(createdAt) + ttlSeconds * 1000, Date.parse(usedAt) + idleSeconds * 1000));

export const isExpired = (app: App, lease: Lease): boolean => expiryOf(lease) <= app.machine.now();

/** A launch started by hand in its folder holds no lease, and counts all the same. */
const hostsLaunch = (app: App, { path }: Lease, except?: string) =>
  findLaunches(app.db, { status: 'running' }, Number.MAX_SAFE_INTEGER).some(
    ({ id, cwd }) => id !== except && isInside(cwd, path),
  );

export const isRunning = (app: App, lease: Lease): boolean =>
  Boolean(lease.holder && isAlive(lease.holder)) || hostsLaunch(app, lease);

function describeLease(app: App, lease: Lease): Workspace {
  const { id, scope, project, profile, repository, path, branch, createdAt, keptFor } = lease;
  const state = isRunning(app, lease) ? 'running' : keptFor ? 'kept' : isExpired(app, lease) ? 'expired' : 'leased';
  return {
    id,
    scope,
    project,
    profile,
    repository,
    path,
    branch,
    state,
    createdAt,
    expiresAt: expiryOf(lease).toISOString(),
    keptFor: keptFor ?? [],
  };
}

export const listWorkspaces = (app: App): Workspace[] => allLeases(app).map((lease) => describeLease(app, lease));

/** Holds a lease that nobody is using, so that no launch can take it meanwhile. */
function hold(app: App, id: string, wanted: (lease: Lease) => boolean = () => true): Lease | undefined {
  return writeAtomically(app.db, () => {
    const lease = leaseById(app, id);
    if (!lease || isRunning(app, lease) || !wanted(lease)) return undefined;
    saveLease(app, { ...lease, holder: thisHolder() });
    return lease;
  });
}

/** Removes a workspace that this process holds, unless that would lose something. Returns what it was kept for. */
export async function removeIfSafe(app: App, lease: Lease, endingLaunch?: string): Promise<string[]> {
  const keptFor = await workAtRisk(app, lease);
  if (hostsLaunch(app, lease, endingLaunch)) keptFor.push('another launch');
  if (!keptFor.length)
    await removeWorktree(app, lease, false).catch((error: unknown) =>
      keptFor.push(`something that git will not remove (${errorMessage(error)})`),
    );
  if (keptFor.length) saveLease(app, { ...lease, holder: null, keptFor });
  else deleteLease(app, lease.id);
  return keptFor;
}

export async function prune(app: App, wanted: (lease: Lease) => boolean = () => true): Promise<Pruned> {
  const removed: string[] = [];
  for (const { id } of allLeases(app).filter(wanted)) {
    const lease = hold(app, id, wanted);
    if (lease && !(await removeIfSafe(app, lease)).length) removed.push(id);
  }
  return { removed, kept: listWorkspaces(app) };
}

/** A kept workspace is the user's to deal with, so it is not looked at again. */
export const expire = (app: App): Promise<Pruned> => prune(app, (lease) => !lease.keptFor && isExpired(app, lease));

/** With `force`, its files and its branch go whatever they hold. */
export async function discard(app: App, id: string, force = false): Promise<void> {
  if (!leaseById(app, id)) {
    const fix = suggest(
      id,
      allLeases(app).map((lease) => lease.id),
      'List them with "bindery workspace list".',
    );
    throw new Refusal(404, { code: 'workspace-unknown', message: `There is no workspace "${id}".`, fix });
  }
  const lease = hold(app, id);
  if (!lease) throw workspaceBusy(id, 'Wait for its launch to end, or cancel it.');
  if (force) return removeWorktree(app, lease, true).then(() => deleteLease(app, id));
  const keptFor = await removeIfSafe(app, lease);
  if (keptFor.length)
    throw new Refusal(409, {
      code: 'workspace-kept',
      message: `${lease.path} holds ${keptFor.join(', ')}.`,
      fix: 'Save what you need, then add --force.',
    });
}

export const workspaceBusy = (id: string, fix: string): Refusal =>
  new Refusal(409, { code: 'workspace-busy', field: 'workspace', message: `The workspace ${id} is in use.`, fix });
