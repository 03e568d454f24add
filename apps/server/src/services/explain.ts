import {
  answersTo,
  type Catalog,
  explain,
  type Explanation,
  type Harness,
  resolveProfile,
  type ScopeLayer,
} from '@bindery/engine';
import { type Overlay, suggest, type View, type ViewProject } from '@bindery/schema';
import { viewById } from '../db/launches';
import { Refusal } from '../refusal';
import { publicView } from './access';
import { type App, withHost } from './app';
import { requireEntry } from './catalog/cache';
import { requireHarness } from './catalog/screening';
import { knownVersion } from './harness-version';
import { overlayLayers, screenOverlay } from './overlays';
import { choosePlace, type PlaceRequest, type PlaceRules } from './place';

export interface ExplainRequest extends PlaceRequest {
  readonly profile?: string;
  readonly harness?: string;
  readonly item?: string;
  readonly overlay?: Overlay;
}

export const DEFAULT_PROFILE = 'coder';

function layersOf(app: App, catalog: Catalog, place: ViewProject, inline: Overlay | undefined): ScopeLayer[] {
  const project = place.id === null ? undefined : catalog.get('projects', place.id);
  const layers: ScopeLayer[] = project
    ? [
        { origin: { layer: 'project', source: project.key }, content: project.entry },
        ...overlayLayers(app, project.entry.id),
      ]
    : [];
  return inline ? [...layers, { origin: { layer: 'session', source: 'this launch' }, content: inline }] : layers;
}

/** Gathers what the engine needs, and asks it. Launches start here too. */
export async function compileView(
  app: App,
  request: ExplainRequest,
  rules: PlaceRules,
): Promise<Explanation & { harness: Harness }> {
  if (request.overlay) await screenOverlay(app, request.overlay, ['overlay']);
  const catalog = app.catalog.current;
  const place = choosePlace(app, catalog, request, rules);
  const profile = resolveProfile(
    catalog,
    requireEntry(catalog, 'profiles', request.profile ?? DEFAULT_PROFILE, 'profile'),
    request.harness,
  );
  const harness = requireHarness(profile.harness);
  const question = {
    catalog,
    place,
    profile,
    harness,
    item: request.item,
    now: app.machine.now(),
    layers: layersOf(app, catalog, place, request.overlay),
    knownVersion: (path: string) => knownVersion(app, path),
  };
  return { ...(await withHost(app, (host) => explain({ ...question, host }))), harness };
}

function narrowTo(name: string, view: View, catalog: Catalog): View {
  const items = view.items.filter(({ key }) => answersTo(name, key));
  if (items.length) return { ...view, items };
  const keys = [...view.items.map(({ key }) => key), ...catalog.byKey.keys()];
  const known = name.includes(':') ? keys : keys.map((key) => key.slice(key.indexOf(':') + 1));
  throw new Refusal(404, {
    code: 'item-unknown',
    field: 'item',
    message: `There is no item "${name}".`,
    fix: suggest(name, known, 'Give a key such as resource:ID, or an id.'),
  });
}

export async function explainView(app: App, request: ExplainRequest, trusted: boolean): Promise<View> {
  const { view } = await compileView(app, request, { trusted, guess: true });
  const shown = request.item === undefined ? view : narrowTo(request.item, view, app.catalog.current);
  return trusted ? shown : publicView(shown);
}

export function storedView(app: App, viewId: string, trusted: boolean): View {
  const view = viewById(app.db, viewId);
  if (!view)
    throw new Refusal(404, {
      code: 'view-unknown',
      message: `There is no stored View "${viewId}".`,
      fix: "Use a launch record's viewId.",
    });
  return trusted ? view : publicView(view);
}
