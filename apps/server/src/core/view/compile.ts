import { type Catalog, explain, type RawNativeFile, resolveProfile, type ScopeLayer } from '@bindery/engine';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { noteMove } from '../catalog/projects';
import { requireHarness } from '../catalog/screening';
import { loadProjectConfig } from '../sharing/project-config';
import { collectExtensions } from './extend';
import { knownVersion } from './harness-version';
import { measuredTools, probedSizes } from './measurements';
import { screenOverlay } from './overlays';
import { type PlaceRules, resolveProject } from './place';
import type { CompiledView, ExplainRequest } from './request';

export const DEFAULT_PROFILE = 'coder';

/** Gathers what the engine needs, and asks it. Launches start here too. */
export const compileView = (
  app: App,
  request: ExplainRequest,
  rules: PlaceRules,
  base = app.catalog.current,
): CompiledView => app.files.track(() => gatherAndExplain(app, request, rules, base));

function gatherAndExplain(app: App, request: ExplainRequest, placeRules: PlaceRules, base: Catalog): CompiledView {
  const { overlay, item, mode } = request;
  if (overlay) screenOverlay(app, overlay, ['overlay']);
  const place = resolveProject(app, request, placeRules, base);
  const { catalog, layers, diagnostics } = loadProjectConfig(app, place, base);
  const profileId = request.profile ?? DEFAULT_PROFILE;
  // A Profile may be unknown only because its file is broken.
  const broken = [...catalog.sources.flatMap((source) => source.diagnostics ?? []), ...diagnostics].find(
    ({ code }) => code === 'manifest-invalid',
  );
  if (broken && !catalog.get('profiles', profileId)) throw new UserError('conflict', broken);
  const profile = resolveProfile(catalog, requireEntry(catalog, 'profiles', profileId, 'profile'), request.harness);
  const harness = request.standIn ?? requireHarness(profile.harness);
  const inline: ScopeLayer[] = overlay
    ? [{ origin: { layer: 'session', source: 'this launch' }, content: overlay }]
    : [];
  const question = {
    catalog,
    place,
    profile,
    harness,
    item,
    mode,
    now: app.machine.now(),
    layers: [...layers, ...inline].filter(({ origin }) => !request.withoutOverlays || origin.layer !== 'session'),
    measured: measuredTools(
      app,
      catalog.all('tools').map(({ entry }) => entry),
    ),
    sizes: request.fromFilesAlone ? undefined : probedSizes(app),
    inspect: (file: RawNativeFile) => app.hooks.flatMap((hook) => hook.inspectNative?.(file, app.machine.home) ?? []),
    diagnostics: [...diagnostics, ...noteMove(app, base, place)],
    knownVersion: (path: string) => knownVersion(app, path),
  };
  const { host } = app;
  const context = { host, request, catalog, place, profile, harness, layers: question.layers };
  const { rules, diagnostics: raised, ...changes } = collectExtensions(app, context);
  const explanation = explain({ ...question, ...changes, host, diagnostics: [...question.diagnostics, ...raised] });
  const view = { ...explanation.view, ...(rules.length > 0 && { rules }) };
  return { ...explanation, view, harness, catalog, profile: changes.profile };
}
