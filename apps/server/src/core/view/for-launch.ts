import { projectorFor, withBorrowedValues, withoutBorrowedValues } from '@bindery/engine';
import type { App } from '../app';
import { compileView, gatherViewInput, withFolderParseCache } from './compile';
import type { ExplainRequest, ProjectResolutionRules, ViewAsData, ViewForLaunch } from './request';

/** The files and the catalog must be as they were when `kept` was made. */
export function restoreView(
  app: App,
  request: ExplainRequest,
  rules: ProjectResolutionRules,
  kept: ViewAsData,
): ViewForLaunch {
  const { gathered } = withFolderParseCache(app, request, () =>
    gatherViewInput(app, request, rules, app.catalog.current),
  );
  const planInputs = withBorrowedValues(kept.planInputs, app.host, gathered.catalog);
  return {
    ...gathered,
    view: kept.view,
    payload: planInputs.payload,
    projectInto: projectorFor(app.host, gathered.harness, planInputs),
    recordInputs: () => kept.inputs,
    inFull: () => compileView(app, request, rules),
  };
}

function compileAnew(app: App, request: ExplainRequest, rules: ProjectResolutionRules) {
  const { compile, hasTrigger } = gatherViewInput(app, request, rules, app.catalog.current);
  const compiled = compile();
  return { compiled, inputs: compiled.recordInputs(), hasTrigger };
}

function asKeptText({ compiled, inputs, hasTrigger }: ReturnType<typeof compileAnew>): string | undefined {
  // A View that depends on a prompt is hardly ever asked for twice.
  const planInputs = hasTrigger ? undefined : withoutBorrowedValues(compiled.planInputs);
  return planInputs && JSON.stringify({ view: compiled.view, planInputs, inputs } satisfies ViewAsData);
}

/** As `compileView`, but the engine does not run if nothing has changed since the same request was last made. */
export function compileViewForLaunch(app: App, request: ExplainRequest, rules: ProjectResolutionRules): ViewForLaunch {
  const question = ['launch', request, rules, app.machine.cwd, app.machine.home];
  const text = app.cache.recall(question);
  if (text) return restoreView(app, request, rules, JSON.parse(text) as ViewAsData);
  const work = () => withFolderParseCache(app, request, () => compileAnew(app, request, rules));
  const { compiled, inputs } = app.cache.keeping(question, work, asKeptText);
  return { ...compiled, recordInputs: () => inputs, inFull: () => compiled };
}
