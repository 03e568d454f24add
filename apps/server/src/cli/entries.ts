import type { Command } from 'commander';
import type { CatalogContext } from '../core/app';
import { type Assignment, parseAssignment } from '../core/catalog/editing/assignments';
import { catalogAt, type CatalogHere, fileOfProject } from '../core/catalog/editing/here';
import { parseKey, requireDeclared, requireList } from '../core/catalog/editing/keys';
import { findReferrers } from '../core/catalog/editing/referrers';
import { removeEntry } from '../core/catalog/editing/remove';
import { shownEntry } from '../core/catalog/editing/save';
import { setFields } from '../core/catalog/editing/set';
import { pageOfCatalog } from '../core/catalog/overview';
import { paint, placeFrom, type PlaceOptions, printProgress, printResult } from '../core/commands/output';
import {
  describeLeftovers,
  describeSimilar,
  formatEntry,
  formatEntryList,
  formatRemoval,
  formatSavedEntry,
} from '../core/text/entry-text';

/** The catalog here. A live file that cannot be read is named, since its entries would seem not to exist. */
export function openCatalog(app: CatalogContext, options: PlaceOptions): CatalogHere {
  const here = catalogAt(app, placeFrom(app, options));
  const [first] = here.unread;
  if (first) printProgress(`${first.message} ${first.fix}`);
  return here;
}

export function listCommand(app: CatalogContext, kind: string | undefined, options: PlaceOptions): void {
  const list = kind === undefined ? undefined : requireList(app, kind);
  const page = pageOfCatalog(app, openCatalog(app, options).catalog, { list, limit: Infinity });
  printResult(options, page, () => formatEntryList(page, list, paint));
}

export function showCommand(app: CatalogContext, typed: string, options: PlaceOptions): void {
  const here = openCatalog(app, options);
  const declared = requireDeclared(here.catalog, parseKey(app, here.catalog, typed));
  const { key, origin, needsApproval } = declared;
  printResult(options, shownEntry(app, declared.entry), (entry) => {
    const read = fileOfProject(app, here.place, declared);
    const shared =
      read && Object.keys(read.project).length
        ? { source: read.file.originAt(['project']).source, fields: read.project }
        : undefined;
    const rivals = (here.catalog.rivals.get(key) ?? []).map((rival) => ({ ...rival.origin, clashes: rival.clashes }));
    const referrers = findReferrers(app, here, key);
    return formatEntry({ key, entry, source: origin.source, needsApproval, rivals, referrers, shared }, paint);
  });
}

export function setCommand(
  app: CatalogContext,
  key: string,
  words: readonly string[],
  options: PlaceOptions & { unset?: string[] },
  command: Command,
): void {
  // A stray word may be a secret that lost its "=", so it is named by its place.
  const assigned = words.map(
    (word, index) =>
      parseAssignment(word) ??
      command.error(`error: word ${index + 1} after the key is not FIELD=VALUE. Quote a value that has spaces.`),
  );
  const unset = (options.unset ?? []).map((field): Assignment => ({ field, operator: 'unset', text: '' }));
  if (unset.some(({ field }) => parseAssignment(field))) command.error('error: --unset takes a field without a value.');
  if (!assigned.length && !unset.length) command.error('error: give a key, and then FIELD=VALUE or --unset FIELD.');
  openCatalog(app, options);
  // Removals come first, so that a field can be emptied and filled again in one command.
  const result = setFields(app, placeFrom(app, options), key, [...unset, ...assigned]);
  printResult(options, result.entry, () => formatSavedEntry(result, paint));
  if (options.json && result.similar) printProgress(describeSimilar(result.similar));
}

export function removeCommand(app: CatalogContext, key: string, options: PlaceOptions): void {
  openCatalog(app, options);
  const removal = removeEntry(app, placeFrom(app, options), key);
  printResult(options, removal.applied, () => formatRemoval(removal));
  if (options.json) describeLeftovers(removal).forEach(printProgress);
}
