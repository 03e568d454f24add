import { type Declared, rootOf } from '@bindery/engine';
import type { Diagnostic, ViewProject } from '@bindery/schema';
import type { AppWithCatalog } from '../../app';
import type { LoadedProjectFile } from '../../sharing/live-files';
import { loadProjectConfig, type ProjectConfig } from '../../sharing/project-config';
import { NEVER_GUESS_PROJECT, resolveProject } from '../../view/place';
import type { ProjectOrFolderRequest } from '../../view/request';

/** The catalog as it holds in one folder, with that repository's own file. */
export interface FolderCatalog extends Pick<ProjectConfig, 'catalog'> {
  readonly place: ViewProject;
  /** Why a live file's entries are missing from it. */
  readonly unread: readonly Diagnostic[];
}

export function loadFolderCatalog(app: AppWithCatalog, request: ProjectOrFolderRequest): FolderCatalog {
  const place = resolveProject(app, request, NEVER_GUESS_PROJECT);
  const { catalog } = loadProjectConfig(app, place);
  const file = app.live.repository(place.root);
  const unread = [...(app.live.user()?.diagnostics ?? []), ...(Array.isArray(file) ? file : [])];
  return { catalog, place, unread };
}

/** The .bindery.yaml that adds to a project's entry. In a worktree of that project, it is the worktree's. */
export function projectFilePathOf(
  app: AppWithCatalog,
  place: ViewProject,
  declared: Declared,
): LoadedProjectFile | undefined {
  if (declared.list !== 'projects') return undefined;
  const file = app.live.repository(place.id === declared.entry.id ? place.root : rootOf(app.host, declared));
  return Array.isArray(file) ? undefined : file;
}
