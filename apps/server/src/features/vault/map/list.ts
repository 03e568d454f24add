import { type App, loadProjectConfig, type PlaceRequest, resolveProject } from '../../../core';
import { type Relation, relationsIn } from './related';

export async function listRelations(
  app: App,
  request: PlaceRequest,
  trusted: boolean,
): Promise<{ project: string | null; items: Relation[] }> {
  const place = resolveProject(app, request, { trusted, guess: true });
  const { catalog, layers } = await loadProjectConfig(app, place);
  return { project: place.id, items: relationsIn(app.host, catalog, place.id, layers) };
}
