import { WorkLimit, WorkLimitReached } from '../../system/work-limit';
import type { App } from '../app';
import { compileView } from './compile';
import { restoreView } from './for-launch';
import type { ExplainRequest, ProjectResolutionRules, ViewAsData, ViewForLaunch } from './request';

export function compileViewAsData(app: App, request: ExplainRequest, rules: ProjectResolutionRules): ViewAsData {
  const { view, planInputs, recordInputs } = compileView(app, request, rules);
  return { view, planInputs, inputs: app.files.track(recordInputs) };
}

/**
 * For work that must stay in the server, such as a launch. If `compile` turns out slow there, the second process compiles
 * the View in its place.
 */
export async function compileWithoutStalling<Compiled>(
  compile: (app: App, request: ExplainRequest, rules: ProjectResolutionRules) => Compiled,
  app: App,
  request: ExplainRequest,
  rules: ProjectResolutionRules,
): Promise<Compiled | ViewForLaunch> {
  const compileHere = () => compile(app, request, rules);
  if (!app.compileElsewhere) return compileHere();
  await app.catalog.loadAndPause();
  try {
    return app.files.limitedBy(new WorkLimit(), compileHere);
  } catch (error) {
    if (!(error instanceof WorkLimitReached)) throw error;
  }
  const catalog = app.catalog.current;
  const compiled = await app.compileElsewhere(request, rules);
  return compiled && app.catalog.current === catalog ? restoreView(app, request, rules, compiled) : compileHere();
}
