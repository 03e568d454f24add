import { canonicalJson, type Declared, expandPath, repoFingerprints } from '@bindery/engine';
import type { Applied, Project } from '@bindery/schema';
import { saveRepoFingerprints } from '../../db/checkouts';
import { deleteEntries, saveEntries } from '../../db/entries';
import type { HistoryChangeRow } from '../../db/history';
import { inWriteTransaction } from '../../db/open';
import type { ParsedInputWithLines } from '../../sources/document';
import type { ManifestEntryWithPath } from '../../sources/manifest';
import { throwIfAnyFault } from '../../system/user-error';
import type { App, AppWithCatalog } from '../app';
import { storedEntryAsDeclaration } from './cache';
import { findDroppedFields } from './dropped';
import { recordChangeInHistory } from './history/record';
import type { EntryBeforeAndAfter } from './history/written';
import { type ProjectFileKeys, findBrokenReferences, throwIfRemovedEntriesInUse } from './references';
import { entryAsStored, withHiddenValuesKept } from './stored-secrets';

export interface PlannedCatalogChange {
  readonly save: readonly ManifestEntryWithPath[];
  readonly remove: readonly Declared[];
}

export interface CatalogCommitOptions {
  readonly document: ParsedInputWithLines;
  readonly requestId?: string;
  readonly dryRun?: boolean;
  readonly shared?: ProjectFileKeys;
  /** The change in the history that this one takes back. */
  readonly undoes?: HistoryChangeRow;
}

const NAMED_IN_EVENT = 100;

/** Notes how to know a project's repository again after a move. */
export function saveProjectFingerprints({ db, host }: Pick<App, 'db' | 'host'>, { id, root }: Project): void {
  const marks = repoFingerprints(host, expandPath(root, host.home, '/'));
  if (marks.length) saveRepoFingerprints(db, { project: id, marks });
}

/**
 * Applies all of a change, with its record in the history, or none of it.
 * `plan` runs under the write lock, so it may read the catalog and refuse.
 */
export function commitCatalogChange(
  app: AppWithCatalog,
  plan: () => PlannedCatalogChange,
  { document, requestId, shared, undoes, dryRun = false }: CatalogCommitOptions,
): Applied {
  return inWriteTransaction(app.db, () => {
    const { save, remove } = plan();
    const stored = new Map(app.catalog.stored.map((declared) => [declared.key, declared]));
    const outcome: Applied = { dryRun, created: [], updated: [], unchanged: [], deleted: remove.map(({ key }) => key) };
    const written: EntryBeforeAndAfter[] = remove.map((one) => ({
      key: one.key,
      before: entryAsStored(one),
      after: null,
    }));
    const changed = save.flatMap((placed) => {
      const declared = storedEntryAsDeclaration(placed);
      const before = stored.get(declared.key);
      const same = before !== undefined && canonicalJson(before.entry) === canonicalJson(declared.entry);
      if (same) outcome.unchanged.push(declared.key);
      else outcome[before ? 'updated' : 'created'].push(declared.key);
      if (!same)
        written.push({ key: declared.key, before: before ? entryAsStored(before) : null, after: declared.entry });
      stored.set(declared.key, declared);
      return same ? [] : withHiddenValuesKept(placed, before);
    });
    for (const { key } of remove) stored.delete(key);
    const dropped = written
      .map(({ key, before, after }) => ({ key, fields: before && after ? findDroppedFields(before, after) : [] }))
      .filter(({ fields }) => fields.length);
    if (dropped.length) outcome.dropped = dropped;

    const next = app.catalog.preview([...stored.values()]);
    throwIfAnyFault(
      'invalid',
      save.flatMap((placed) => findBrokenReferences(next, document, placed, shared)),
    );
    throwIfRemovedEntriesInUse(app, next, remove);
    const keys = [...outcome.created, ...outcome.updated, ...outcome.deleted];
    if (dryRun || !keys.length) return outcome;

    saveEntries(app.db, changed);
    deleteEntries(app.db, remove);
    for (const { list, entry } of changed) if (list === 'projects') saveProjectFingerprints(app, entry);
    recordChangeInHistory(app, written, undoes);
    app.events.append({
      type: 'catalog.changed',
      requestId,
      payload: { count: keys.length, keys: keys.slice(0, NAMED_IN_EVENT) },
    });
    return outcome;
  });
}
