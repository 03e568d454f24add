import { isInside } from '@bindery/engine';
import { eq } from 'drizzle-orm';
import type { App } from '../../core';
import { runningLaunches } from '../../db/launches';
import { processIdentityOf, isProcessAlive } from '../../system/process-table';
import { UserError } from '../../system/user-error';
import type { Workspace } from './schema';
import { workspacesTable } from './tables';

export type WorkspaceLease = typeof workspacesTable.$inferSelect;

export const allLeases = ({ db }: Pick<App, 'db'>): WorkspaceLease[] =>
  db.select().from(workspacesTable).orderBy(workspacesTable.createdAt).all();

export const leaseById = ({ db }: Pick<App, 'db'>, id: string): WorkspaceLease | undefined =>
  db.select().from(workspacesTable).where(eq(workspacesTable.id, id)).get();

export function saveLease(app: Pick<App, 'db' | 'events'>, lease: WorkspaceLease): void {
  app.events.logging({ type: 'workspace.changed', payload: { id: lease.id } }, () =>
    app.db.insert(workspacesTable).values(lease).onConflictDoUpdate({ target: workspacesTable.id, set: lease }).run(),
  );
}

export function deleteLease(app: Pick<App, 'db' | 'events'>, id: string): void {
  app.events.logging({ type: 'workspace.changed', payload: { id } }, () =>
    app.db.delete(workspacesTable).where(eq(workspacesTable.id, id)).run(),
  );
}

export const currentProcessIdentity = (): string | null => processIdentityOf(process.pid) ?? null;

const expiryOf = ({ createdAt, usedAt, ttlSeconds, idleSeconds }: WorkspaceLease) =>
  new Date(Math.min(Date.parse(createdAt) + ttlSeconds * 1000, Date.parse(usedAt) + idleSeconds * 1000));

export const isLeaseExpired = (app: Pick<App, 'machine'>, lease: WorkspaceLease): boolean =>
  expiryOf(lease) <= app.machine.now();

/** Whether a launch is running in the workspace's folder. One that was started there by hand holds no lease. */
export const isLaunchRunningInWorkspace = (app: Pick<App, 'db'>, { path }: WorkspaceLease, except?: string) =>
  runningLaunches(app.db).some(({ id, cwd }) => id !== except && isInside(cwd, path));

export const isLeaseInUse = (app: Pick<App, 'db'>, lease: WorkspaceLease): boolean =>
  Boolean(lease.holder && isProcessAlive(lease.holder)) || isLaunchRunningInWorkspace(app, lease);

function stateOf(app: Pick<App, 'db' | 'machine'>, lease: WorkspaceLease): Workspace['state'] {
  if (isLeaseInUse(app, lease)) return 'running';
  if (lease.keptFor) return 'kept';
  return isLeaseExpired(app, lease) ? 'expired' : 'leased';
}

export function workspaceFromLease(app: Pick<App, 'db' | 'machine'>, lease: WorkspaceLease): Workspace {
  const { id, scope, project, profile, repository, path, branch, createdAt, keptFor } = lease;

  return {
    id,
    scope,
    project,
    profile,
    repository,
    path,
    branch,
    state: stateOf(app, lease),
    createdAt,
    expiresAt: expiryOf(lease).toISOString(),
    keptFor: keptFor ?? [],
  };
}

export const workspaceBusyError = (id: string, fix: string): UserError =>
  new UserError('conflict', {
    code: 'workspace-busy',
    field: 'workspace',
    message: `The workspace ${id} is in use.`,
    fix,
  });
