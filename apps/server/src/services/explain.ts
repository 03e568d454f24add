import {
  answersTo,
  type Catalog,
  explain,
  type Explanation,
  type Harness,
  resolveProfile,
  type ScopeLayer,
} from '@bindery/engine';
import { type Diagnostic, type Overlay, splitKey, suggest, type View, type ViewProject } from '@bindery/schema';
import { viewById } from '../db/launches';
import { Refusal } from '../refusal';
import { type Reader, viewFor } from './access';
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

export function layersOf(
  app: App,
  catalog: Catalog,
  place: Pick<ViewProject, 'id' | 'root'>,
  inline?: Overlay,
): ScopeLayer[] {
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
  catalog = app.catalog.current,
): Promise<Explanation & { harness: Harness }> {
  if (request.overlay) await screenOverlay(app, request.overlay, ['overlay']);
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

/** The items that answer to `name`, or the native files. With `chain`, also what those items bring along. */
function narrowTo(name: string, view: View, catalog: Catalog, chain: boolean | undefined): View {
  const items = view.items.filter(({ key }) => answersTo(name, key));
  for (const parent of chain ? items : [])
    items.push(
      ...view.items.filter((item) => !items.includes(item) && item.provenance.some(({ via }) => via === parent.key)),
    );
  const native = view.native.filter(
    ({ path, kind, name: own }) =>
      path.endsWith(`/${name.replace(/^[~.]?\//, '')}`) || (kind === 'mcp' && own === name),
  );
  const concerns = ({ item, location }: Diagnostic) =>
    items.some(({ key }) => key === item) || native.some(({ path }) => path === location?.path);
  if (items.length + native.length) return { ...view, items, native, diagnostics: view.diagnostics.filter(concerns) };

  const keys = [...view.items.map(({ key }) => key), ...catalog.byKey.keys()];
  const known = name.includes(':') ? keys : keys.map((key) => splitKey(key).id);
  const fix = suggest(name, known, "Give a key such as resource:ID, an id, or a native file's name.");
  throw new Refusal(404, { code: 'item-unknown', field: 'item', message: `There is no item "${name}".`, fix });
}

export async function explainView(
  app: App,
  request: ExplainRequest & { chain?: boolean },
  reader: Reader,
): Promise<View> {
  const { view } = await compileView(app, request, { trusted: reader.trusted, guess: true });
  return viewFor(
    reader,
    request.item === undefined ? view : narrowTo(request.item, view, app.catalog.current, request.chain),
  );
}

export function requireView(app: App, viewId: string): View {
  const view = viewById(app.db, viewId);
  if (view) return view;
  throw new Refusal(404, {
    code: 'view-unknown',
    message: `There is no stored View "${viewId}".`,
    fix: "Use a launch record's viewId.",
  });
}
