import type { Command } from 'commander';
import type { AppWithCatalog } from '../core/app';
import { type FieldAssignment, parseFieldAssignment } from '../core/catalog/editing/assignments';
import { loadFolderCatalog, type FolderCatalog, projectFilePathOf } from '../core/catalog/editing/here';
import { parseEntryKey, requireDeclaredEntry, parseEntryKind } from '../core/catalog/editing/keys';
import { findEntryReferrers } from '../core/catalog/editing/referrers';
import { removeEntry } from '../core/catalog/editing/remove';
import { redactEntryForDisplay } from '../core/catalog/editing/save';
import { setEntryFields, type SetFieldsResult } from '../core/catalog/editing/set';
import { searchCatalogPage } from '../core/catalog/overview';
import {
  stdoutPaint,
  placeRequestFromOptions,
  type ProjectOption,
  printProgressToStderr,
  printResult,
} from '../core/commands/output';
import {
  describeWhatRemovalLeaves,
  describeSimilarEntryKey,
  formatEntry,
  formatEntryList,
  formatEntryRemoval,
  formatSavedEntry,
} from '../core/text/entry-text';

/** The catalog here. A live file that cannot be read is named, since its entries would seem not to exist. */
export function loadCatalogForCommand(app: AppWithCatalog, options: ProjectOption): FolderCatalog {
  const here = loadFolderCatalog(app, placeRequestFromOptions(app, options));
  const [first] = here.unread;
  if (first) printProgressToStderr(`${first.message} ${first.fix}`);
  return here;
}

export function listEntriesCommand(app: AppWithCatalog, kind: string | undefined, options: ProjectOption): void {
  const list = kind === undefined ? undefined : parseEntryKind(app, kind);
  const page = searchCatalogPage(app, loadCatalogForCommand(app, options).catalog, { list, limit: Infinity });
  printResult(options, page, () => formatEntryList(page, list, stdoutPaint));
}

export function showEntryCommand(app: AppWithCatalog, typed: string, options: ProjectOption): void {
  const here = loadCatalogForCommand(app, options);
  const declared = requireDeclaredEntry(here.catalog, parseEntryKey(app, here.catalog, typed));
  const { key, origin, needsApproval } = declared;
  printResult(options, redactEntryForDisplay(app, declared.entry), (entry) => {
    const read = projectFilePathOf(app, here.place, declared);
    const shared =
      read && Object.keys(read.project).length
        ? { source: read.file.originAt(['project']).source, fields: read.project }
        : undefined;
    const rivals = (here.catalog.rivals.get(key) ?? []).map((rival) => ({ ...rival.origin, clashes: rival.clashes }));
    const referrers = findEntryReferrers(app, here, key);
    return formatEntry({ key, entry, source: origin.source, needsApproval, rivals, referrers, shared }, stdoutPaint);
  });
}

/** The JSON is the entry alone, so the remarks on it go to stderr. */
export function printSavedEntry(options: ProjectOption, result: SetFieldsResult): void {
  printResult(options, result.entry, () => formatSavedEntry(result, stdoutPaint));
  if (!options.json) return;
  for (const { message, fix } of result.warnings) printProgressToStderr(`${message} ${fix}`);
  if (result.similar) printProgressToStderr(describeSimilarEntryKey(result.similar));
}

export function setEntryFieldsCommand(
  app: AppWithCatalog,
  key: string,
  words: readonly string[],
  options: ProjectOption & { unset?: string[] },
  command: Command,
): void {
  // A stray word may be a secret that lost its "=", so it is named by its place.
  const assigned = words.map(
    (word, index) =>
      parseFieldAssignment(word) ??
      command.error(`error: word ${index + 1} after the key is not FIELD=VALUE. Quote a value that has spaces.`),
  );
  const unset = (options.unset ?? []).map((field): FieldAssignment => ({ field, operator: 'unset', text: '' }));
  if (unset.some(({ field }) => parseFieldAssignment(field)))
    command.error('error: --unset takes a field without a value.');
  if (!assigned.length && !unset.length) command.error('error: give a key, and then FIELD=VALUE or --unset FIELD.');
  loadCatalogForCommand(app, options);
  // Removals come first, so that a field can be emptied and filled again in one command.
  printSavedEntry(options, setEntryFields(app, placeRequestFromOptions(app, options), key, [...unset, ...assigned]));
}

export function removeEntryCommand(app: AppWithCatalog, key: string, options: ProjectOption): void {
  loadCatalogForCommand(app, options);
  const removal = removeEntry(app, placeRequestFromOptions(app, options), key);
  printResult(options, removal.applied, () => formatEntryRemoval(removal));
  if (options.json) describeWhatRemovalLeaves(removal).forEach(printProgressToStderr);
}
