import { type AppWithCatalog, loadProjectConfig, type ProjectOrFolderRequest, resolveProject } from '../../../core';
import { type RelatedProject, findRelatedProjects } from './related';

export function listRelatedProjects(
  app: AppWithCatalog,
  request: ProjectOrFolderRequest,
  trusted: boolean,
): { project: string | null; items: RelatedProject[] } {
  const place = resolveProject(app, request, { trusted, guess: true });
  const { catalog, layers } = loadProjectConfig(app, place);
  return { project: place.id, items: findRelatedProjects(app.host, catalog, place.id, layers) };
}
