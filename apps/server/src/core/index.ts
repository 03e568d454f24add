// All that a feature may import of the core.
export { type App, type CatalogContext, refreshSources, type RunContext, type StoreContext } from './app';
export { isStored, requireEntry } from './catalog/cache';
export { deleteEntry, editEntry, patchEntry } from './catalog/entries';
export { recordChange } from './catalog/history/record';
export type { FeatureHistoryKind, WrittenEntry } from './catalog/history/written';
export { findReferrersByKey } from './catalog/references';
export { entryFaults, requireHarness } from './catalog/screening';
export {
  type CommandAction,
  type AddCommand,
  collectRepeated,
  commandDeclarerFor,
  HARNESS_OPTION,
  JSON_OPTION,
  PROFILE_OPTION,
  PROJECT_OPTION,
  wholeNumberParser,
  withJsonOption,
  withViewerOptions,
} from './commands/declare';
export {
  paint,
  placeFrom,
  type PlaceOptions,
  printResult,
  printProgress,
  validateOptions,
  viewerFrom,
  type ViewerOptions,
} from './commands/output';
export type { Feature } from './feature';
export type { LaunchChanges, LaunchContext, ViewContext, ViewExtension } from './hooks';
export { cleanUpAbandonedLaunches } from './launch/clean-up';
export { toolCallsOf } from './launch/follow';
export { startHeadless } from './launch/headless';
export { prepareLaunch } from './launch/prepare';
export type { PreparedLaunch } from './launch/prepared';
export { enclosingLaunch, requireLaunch } from './launch/records';
export { runWithoutModel } from './launch/short-run';
export { pageByKey, type PageRequest } from './paging';
export { NO_CONTENT, PAGING, QueryFlag, route } from './routes/route';
export { loadProjectConfig } from './sharing/project-config';
export { type ApprovalState, approvalStateOf, describePendingApproval } from './sharing/trust';
export { diagnosticLines } from './text/diagnostics-text';
export { localTime } from './text/launch-text';
export { shortPath } from './text/native-text';
export { type Cell, fixLine, indented, section, stripControlChars, table, tableOrMessage } from './text/terminal';
export { compileView } from './view/compile';
export { DEFAULT_PROFILE } from './view/profile';
export { requireView } from './view/explain';
export { injectedText, needsRun } from './view/extend';
export { MAY_GUESS, NO_GUESSING, requireAbsolute, resolveProject } from './view/place';
export type { CompiledView, ExplainRequest, PlaceRequest } from './view/request';
