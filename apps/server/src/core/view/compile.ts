import { type Catalog, explain, type ExplainInput, type ScopeLayer } from '@bindery/engine';
import type { App } from '../app';
import { diagnoseMovedProject } from '../catalog/projects';
import { requireHarness } from '../catalog/screening';
import { asksForPermission } from '../permissions/mode';
import { loadProjectConfig, type ProjectConfig } from '../sharing/project-config';
import { collectViewExtensions } from './extend';
import { cachedHarnessVersion } from './harness-version';
import { currentToolMeasurements, loadProbedTokenCounts } from './measurements';
import { throwIfOverlayHasSecrets } from './overlays';
import { resolveProject } from './place';
import { resolveRequestedProfile } from './profile';
import type { CompiledView, ExplainRequest, ProjectResolutionRules } from './request';

function layersFor({ layers }: ProjectConfig, { overlay, withoutOverlays }: ExplainRequest): ScopeLayer[] {
  if (withoutOverlays) return layers.filter(({ origin }) => origin.layer !== 'session');
  const ofRequest: ScopeLayer | undefined = overlay && {
    origin: { layer: 'session', source: 'this launch' },
    content: overlay,
  };
  return [...layers, ...(ofRequest ? [ofRequest] : [])];
}

export function gatherViewInput(app: App, request: ExplainRequest, placeRules: ProjectResolutionRules, base: Catalog) {
  if (request.overlay) throwIfOverlayHasSecrets(app, request.overlay, ['overlay']);
  const place = resolveProject(app, request, placeRules, base);
  const config = loadProjectConfig(app, place, base);
  const { catalog } = config;
  const profile = resolveRequestedProfile(app, config, place, request);
  const harness = request.standIn ?? requireHarness(profile.harness);
  const context = { host: app.host, catalog, place, profile, harness, layers: layersFor(config, request) };
  const { rules, diagnostics, ...extensions } = collectViewExtensions(app, { ...context, request });
  const tools = catalog.all('tools').map(({ entry }) => entry);
  const asks = asksForPermission(catalog, profile, request);
  const input: ExplainInput = {
    ...context,
    ...extensions,
    item: request.item,
    omitted: request.omitted,
    mode: request.via ? 'interactive' : request.mode,
    dialogue: asks ? 'ask' : undefined,
    via: request.via && { kind: request.via, refusesServers: request.refusesServers },
    now: app.machine.now(),
    measured: currentToolMeasurements(app, tools),
    sizes: loadProbedTokenCounts(app),
    inspect: (file) => app.hooks.flatMap((hook) => hook.inspectNative?.(file, app.machine.home) ?? []),
    diagnostics: [...config.diagnostics, ...diagnoseMovedProject(app, base, place), ...diagnostics],
    knownVersion: (path) => cachedHarnessVersion(app, path),
  };
  function compile(): CompiledView {
    const explanation = explain(input);
    return { ...explanation, view: { ...explanation.view, ...(rules.length > 0 && { rules }) }, ...gathered };
  }
  const gathered = { harness, catalog, profile: extensions.profile, asks };
  return { gathered, hasTrigger: input.trigger !== undefined, compile };
}

/** Records what `work` reads, and gives it what was parsed before for the same folder. */
export const withFolderParseCache = <Result>(app: App, { project, cwd }: ExplainRequest, work: () => Result): Result =>
  app.files.limitedBy(app.workLimit, () =>
    app.cache.parsingFor(cwd ?? `project:${project}`, () => app.files.track(work)),
  );

/** Gathers what the engine needs and runs it, recording each file that is read. */
export const compileView = (
  app: App,
  request: ExplainRequest,
  rules: ProjectResolutionRules,
  base = app.catalog.current,
): CompiledView => withFolderParseCache(app, request, () => gatherViewInput(app, request, rules, base).compile());
