import type { App } from '../../../core/app';
import { choosePlace, type PlaceRequest } from '../../../core/view/place';
import { situationAt } from '../../../core/sharing/project-config';
import { type Relation, relationsIn } from './related';

export async function listRelations(
  app: App,
  request: PlaceRequest,
  trusted: boolean,
): Promise<{ project: string | null; items: Relation[] }> {
  const place = choosePlace(app, request, { trusted, guess: true });
  const { catalog, layers } = await situationAt(app, place);
  return { project: place.id, items: relationsIn(app.host, catalog, place.id, layers) };
}
