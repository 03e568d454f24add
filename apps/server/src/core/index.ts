// All that a feature may import of the core.
export {
  type App,
  type AppWithCatalog,
  closeApp,
  openApp,
  refreshCatalogSources,
  type AppForLaunches,
  type AppWithStore,
} from './app';
export { isDeclaredInStore, requireEntry } from './catalog/cache';
export { deleteEntry, editEntry, patchEntry } from './catalog/entries';
export { recordChangeInHistory } from './catalog/history/record';
export type { FeatureUndoHandler, EntryBeforeAndAfter } from './catalog/history/written';
export { findReferrersByKey } from './catalog/references';
export { findEntryFaults, requireHarness } from './catalog/screening';
export {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  collectRepeatedOption,
  subcommandAdderFor,
  HARNESS_OPTION,
  JSON_OPTION,
  PROFILE_OPTION,
  PROJECT_OPTION,
  wholeNumberParser,
  withJsonOption,
  withProfileAndProjectOptions,
} from './commands/declare';
export {
  stdoutPaint,
  placeRequestFromOptions,
  type ProjectOption,
  printResult,
  printProgressToStderr,
  validateCommandOptions,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from './commands/output';
export type { Feature } from './feature';
export type { LaunchHookChanges, LaunchContext, ProjectMove, ViewContext, ViewExtension } from './hooks';
export { noteCancelRequest } from './launch/cancel';
export { cleanUpAbandonedLaunches } from './launch/clean-up';
export { streamLaunchEvents, streamToolCallLines } from './launch/follow';
export { startHeadlessLaunch } from './launch/headless';
export type { LaunchHandle } from './launch/lifecycle';
export { prepareLaunch } from './launch/prepare';
export type { PreparedLaunch } from './launch/prepared';
export { findParentLaunch, launchFromRow, requireLaunch } from './launch/records';
export { runHarnessWithoutModel } from './launch/short-run';
export { paginateBySortKey, type PageRequest } from './paging';
export { listWaitingPermissions } from './permissions/requests';
export { hasManyEntries } from './routes/long';
export { NO_CONTENT, PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from './routes/route';
export { loadProjectConfig } from './sharing/project-config';
export { type ApprovalState, approvalStateOf, describePendingApproval } from './sharing/trust';
export { formatWrappedDiagnostics } from './text/diagnostics-text';
export { formatLocalTime } from './text/launch-text';
export { shortenPath } from './text/native-text';
export {
  type TableCell,
  formatFixLine,
  indentLines,
  formatSection,
  stripControlChars,
  formatTable,
  formatTableOrEmptyMessage,
} from './text/terminal';
export { compileView } from './view/compile';
export { DEFAULT_PROFILE_ID } from './view/profile';
export { requireStoredView } from './view/explain';
export { featureTextAsInstruction, diagnoseFieldNeedingRunCommand } from './view/extend';
export { MAY_GUESS_PROJECT, NEVER_GUESS_PROJECT, requireAbsolutePath, resolveProject } from './view/place';
export type { CompiledView, ExplainRequest, ProjectOrFolderRequest } from './view/request';
export { compileWithoutStalling } from './view/without-stalling';
