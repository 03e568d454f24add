import { excludes, safeName } from '@bindery/engine';
import type { App, CompiledView, ViewContext } from '../../../core';
import { launchById } from '../../../db/launches';
import { vaultPath } from '../files';

/** Narrowest first. */
export const MEMORY_SCOPES = ['session', 'agent', 'project', 'user', 'global'] as const;
export type MemoryScope = (typeof MEMORY_SCOPES)[number];

export interface MemoryFolder {
  readonly scope: MemoryScope;
  readonly owner: string | null;
  readonly dir: string;
}

export const memoryFolderOf = (
  app: Pick<App, 'machine'>,
  scope: MemoryScope,
  owner: string | null = null,
): MemoryFolder => ({
  scope,
  owner,
  dir: vaultPath(app, 'memory', scope, owner ?? ''),
});

/** A session's id is that of its first launch, however often it has been resumed. */
function sessionOf(app: Pick<App, 'db'>, launch: string): string {
  const from = launchById(app.db, launch)?.resumedFrom;
  return from ? sessionOf(app, from) : launch;
}

export function memoryFoldersFor(
  app: Pick<App, 'db' | 'machine'>,
  { profile, place }: Pick<ViewContext, 'profile' | 'place'>,
  launch?: string,
): MemoryFolder[] {
  const owners = { session: launch && sessionOf(app, launch), agent: profile.id, project: place.id };
  return MEMORY_SCOPES.flatMap((scope) => {
    if (scope === 'user' || scope === 'global') return memoryFolderOf(app, scope);
    const owner = owners[scope];
    return owner ? memoryFolderOf(app, scope, safeName(owner)) : [];
  });
}

/** Excluding a scope's core takes its notes out of search too. */
export const profileMayReadMemoryScope = (
  { profile }: Pick<ViewContext, 'profile'>,
  { scope }: MemoryFolder,
): boolean => !excludes(profile, `instruction:memory/${scope}`, ['memory']);

export const allMemoryFolders = (app: Pick<App, 'host' | 'machine'>): MemoryFolder[] =>
  MEMORY_SCOPES.flatMap((scope) =>
    scope === 'user' || scope === 'global'
      ? memoryFolderOf(app, scope)
      : app.host
          .list(vaultPath(app, 'memory', scope))
          .filter((owner) => !owner.startsWith('.'))
          .map((owner) => memoryFolderOf(app, scope, owner)),
  );

/** The folders that search covers for this Profile and project, each with the archive that it leaves out. */
export const searchableMemoryFolders = (
  app: Pick<App, 'db' | 'machine'>,
  { profile, view }: Pick<CompiledView, 'profile' | 'view'>,
  launch: string | undefined,
) =>
  memoryFoldersFor(app, { profile, place: view.project }, launch)
    .filter((folder) => profileMayReadMemoryScope({ profile }, folder))
    .map(({ scope, dir }) => ({ id: `memory:${scope}`, path: dir, without: `${dir}/archive` }));
