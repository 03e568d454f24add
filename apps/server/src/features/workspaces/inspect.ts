import { hashOf } from '@bindery/engine';
import { join } from 'node:path';
import { type App, paginateBySortKey, type PageRequest, requireEntry } from '../../core';
import { notFoundError } from '../../system/user-error';
import { allLeases, workspaceFromLease, type WorkspaceLease } from './leases';
import { findUnsavedWork } from './risk';
import type { Workspace, WorkspaceDetail, WorkspaceList } from './schema';

const NAMED_WORK = 200;

export type AppForWorkspaces = Pick<App, 'catalog' | 'db' | 'events' | 'files' | 'host' | 'machine' | 'scanner'>;

/** All of them, unless a project is named. */
export const workspaceLeasesOfProject = (app: Pick<App, 'db'>, project: string | undefined): WorkspaceLease[] =>
  allLeases(app).filter((lease) => project === undefined || lease.project === project);

/** Refuses a mistyped project. One that is no longer registered may still have workspaces. */
export function requireLeasesOfProject(
  app: Pick<App, 'catalog' | 'db'>,
  project: string | undefined,
): WorkspaceLease[] {
  const leases = workspaceLeasesOfProject(app, project);
  if (project !== undefined && !leases.length) requireEntry(app.catalog.current, 'projects', project, 'project');
  return leases;
}

export function requireWorkspaceLease(app: Pick<App, 'catalog' | 'db'>, id: string, project?: string): WorkspaceLease {
  const leases = requireLeasesOfProject(app, project);
  const lease = leases.find((one) => one.id === id);
  if (lease) return lease;
  throw notFoundError('workspace', id, {
    known: leases.map((one) => one.id),
    fix: `List them with "bindery workspace list${project === undefined ? '' : ` --project ${project}`}".`,
  });
}

/** Git reads the files, so the dashboard learns of a change only by these: a new file, a commit or a merge. */
function watchWorktree({ files }: Pick<App, 'files'>, { id, path, repository }: WorkspaceLease): void {
  for (const watched of [path, join(repository, '.git/worktrees', id), join(repository, '.git/refs/heads')])
    files.watch(watched);
}

/** A workspace with what it holds at this moment. */
export async function inspectWorkspace(app: AppForWorkspaces, lease: WorkspaceLease): Promise<WorkspaceDetail> {
  watchWorktree(app, lease);
  const { work, keptFor } = await findUnsavedWork(app, lease);
  return {
    ...workspaceFromLease(app, lease),
    keptFor,
    work: work.slice(0, NAMED_WORK).map(({ kind, name }) => ({ kind, name: app.scanner.redact(name) })),
    unnamed: Math.max(0, work.length - NAMED_WORK),
    hash: hashOf(JSON.stringify([lease.id, work, keptFor]), 32),
  };
}

/** Only a kept workspace is looked into, since that runs git several times. */
async function describeAsNow(app: AppForWorkspaces, leases: readonly WorkspaceLease[]): Promise<Workspace[]> {
  const described: Workspace[] = [];
  for (const lease of leases) {
    const workspace = workspaceFromLease(app, lease);
    const { keptFor } = workspace.state === 'kept' ? await inspectWorkspace(app, lease) : workspace;
    described.push({ ...workspace, keptFor });
  }
  return described;
}

export async function listWorkspaces(
  app: AppForWorkspaces,
  request: PageRequest & { project?: string },
): Promise<WorkspaceList> {
  const leases = workspaceLeasesOfProject(app, request.project);
  const { items, next } = paginateBySortKey(leases, ({ createdAt, id }) => createdAt + id, request);
  return {
    items: await describeAsNow(app, items),
    next,
    total: leases.length,
    kept: leases.filter((lease) => lease.keptFor && workspaceFromLease(app, lease).state === 'kept').length,
    elsewhere: allLeases(app).length - leases.length,
  };
}
