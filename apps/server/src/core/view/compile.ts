import {
  type Catalog,
  explain,
  type Explanation,
  type Found,
  type Harness,
  portableBeside,
  type ResolvedProfile,
  resolveProfile,
  type ScopeLayer,
} from '@bindery/engine';
import type { Launch, Overlay } from '@bindery/schema';
import { UserError } from '../../system/user-error';
import { type App, withHost } from '../app';
import { requireEntry } from '../catalog/cache';
import { noteMove } from '../catalog/projects';
import { requireHarness } from '../catalog/screening';
import { loadProjectConfig } from '../sharing/project-config';
import { collectExtensions } from './extend';
import { knownVersion } from './harness-version';
import { measuredTools, probedSizes } from './measurements';
import { screenOverlay } from './overlays';
import { type PlaceRequest, type PlaceRules, resolveProject } from './place';

export interface ExplainRequest extends PlaceRequest {
  readonly profile?: string;
  readonly harness?: string;
  readonly item?: string;
  readonly overlay?: Overlay;
  /** Without what belongs to one session, such as overlays. */
  readonly withoutOverlays?: boolean;
  /** Lasting, and for no harness: what is written into files must outlast both. */
  readonly portable?: boolean;
  /** With portable: the files that the host reads by itself. */
  readonly hostFiles?: readonly string[];
  /** With portable: the persona and memory too. */
  readonly personal?: boolean;
  /** Every resource that the Profile does not exclude, bound or not. */
  readonly everyResource?: boolean;
  /** Without the sizes that probes found, so that every machine gives one answer. */
  readonly fromFilesAlone?: boolean;
  readonly prompt?: string;
  readonly task?: string;
  readonly mode?: Launch['mode'];
}

export interface CompiledView extends Explanation {
  readonly harness: Harness;
  readonly catalog: Catalog;
  readonly profile: ResolvedProfile;
}

export const DEFAULT_PROFILE = 'coder';

/** Gathers what the engine needs, and asks it. Launches start here too. */
export async function compileView(
  app: App,
  request: ExplainRequest,
  rules: PlaceRules,
  base = app.catalog.current,
): Promise<CompiledView> {
  const { overlay, item, mode } = request;
  if (overlay) await screenOverlay(app, overlay, ['overlay']);
  const place = resolveProject(app, request, rules, base);
  const { catalog, layers, diagnostics } = await loadProjectConfig(app, place, base);
  const profileId = request.profile ?? DEFAULT_PROFILE;
  // A Profile may be unknown only because its file is broken.
  const broken = [...catalog.sources.flatMap((source) => source.diagnostics ?? []), ...diagnostics].find(
    ({ code }) => code === 'manifest-invalid',
  );
  if (broken && !catalog.get('profiles', profileId)) throw new UserError('conflict', broken);
  const profile = resolveProfile(catalog, requireEntry(catalog, 'profiles', profileId, 'profile'), request.harness);
  const harness = request.portable ? portableBeside(request.hostFiles ?? []) : requireHarness(profile.harness);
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
    layers: [...layers, ...inline].filter(
      ({ origin }) => !(request.withoutOverlays ?? request.portable) || origin.layer !== 'session',
    ),
    measured: measuredTools(
      app,
      catalog.all('tools').map(({ entry }) => entry),
    ),
    sizes: request.fromFilesAlone ? undefined : probedSizes(app),
    inspect: (file: Found) => app.hooks.flatMap((hook) => hook.inspectNative?.(file, app.machine.home) ?? []),
    diagnostics: [...diagnostics, ...noteMove(app, base, place)],
    knownVersion: (path: string) => knownVersion(app, path),
  };
  return withHost(app, (host) => {
    const context = { host, request, catalog, place, profile, harness, layers: question.layers };
    const { rules, diagnostics: raised, ...changes } = collectExtensions(app, context);
    const explanation = explain({ ...question, ...changes, host, diagnostics: [...question.diagnostics, ...raised] });
    const view = { ...explanation.view, ...(rules.length > 0 && { rules }) };
    return { ...explanation, view, harness, catalog, profile: changes.profile };
  });
}
