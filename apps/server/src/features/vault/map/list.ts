import { type CatalogContext, loadProjectConfig, type PlaceRequest, resolveProject } from '../../../core';
import { type RelatedProject, relationsIn } from './related';

export function listRelations(
  app: CatalogContext,
  request: PlaceRequest,
  trusted: boolean,
): { project: string | null; items: RelatedProject[] } {
  const place = resolveProject(app, request, { trusted, guess: true });
  const { catalog, layers } = loadProjectConfig(app, place);
  return { project: place.id, items: relationsIn(app.host, catalog, place.id, layers) };
}
