import { type CatalogChange, type ChangeDetail, type EntryChange, fieldName, type Page } from '@bindery/schema';
import { type HistoryEntryRow, entriesOfChange } from '../../../db/changed-entries';
import {
  historyChangeById,
  type HistoryChangeRow,
  findHistoryChanges,
  newestHistoryChange,
  newestChangeNotUndone,
} from '../../../db/history';
import { notFoundError, UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { parseNumericCursor, type PageRequest } from '../../paging';
import { findFieldDifferences } from './fields';

type HistoryRequest = PageRequest & { readonly key?: string };

const NO_SUMMARY = { counts: { created: 0, updated: 0, deleted: 0 }, entries: [] };

export const summarizeCatalogChange = ({ edit: _edit, summary, ...row }: HistoryChangeRow): CatalogChange => ({
  ...row,
  ...(summary ?? NO_SUMMARY),
});

/** `latest` is the newest change that is in effect and is not an undo. */
export function requireCatalogChange({ db }: Pick<App, 'db'>, id: string): HistoryChangeRow {
  const row = id === 'latest' ? newestChangeNotUndone(db) : /^\d{1,15}$/.test(id) && historyChangeById(db, Number(id));
  if (row) return row;
  const list = 'List the changes with "bindery history", or GET /v1/history.';
  if (id !== 'latest') throw notFoundError('change', id, { fix: `${list} Pruning removes old ones.` });
  const isEmpty = !newestHistoryChange(db);
  throw new UserError('not-found', {
    code: 'nothing-to-undo',
    message: `There is nothing to undo: ${isEmpty ? 'the history is empty' : 'every edit in the history is undone'}.`,
    fix: isEmpty ? 'Every write to the catalog from now on can be undone.' : `${list} An undo is undone by its id.`,
  });
}

export function listCatalogChanges(
  { db }: Pick<App, 'db'>,
  { key, limit, cursor }: HistoryRequest,
): Page<CatalogChange> {
  const rows = findHistoryChanges(db, { key: key?.normalize('NFC'), before: parseNumericCursor(cursor) }, limit + 1);
  return {
    items: rows.slice(0, limit).map(summarizeCatalogChange),
    next: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  };
}

function entryChangeOf(entry: HistoryEntryRow, withValues: boolean): EntryChange {
  const fields = findFieldDifferences(entry.before ?? {}, entry.after ?? {}).map(
    ({ path, before, after, members }) => ({
      field: fieldName(path),
      ...(withValues && { before, after, ...members }),
    }),
  );
  return { key: entry.key, action: entry.action, fields };
}

/** Values need the token, since a user may have removed one from the catalog to keep it from other readers. */
export function readChangeDetail(
  app: Pick<App, 'db'>,
  id: string,
  request: HistoryRequest,
  trusted: boolean,
): ChangeDetail {
  const { key, limit, cursor = '' } = request;
  const change = requireCatalogChange(app, id);
  const afterKey = Buffer.from(cursor, 'base64url').toString();
  const rows = entriesOfChange(app.db, change.id, { key: key?.normalize('NFC'), afterKey, limit: limit + 1 });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    ...summarizeCatalogChange(change),
    items: rows.slice(0, limit).map((row) => entryChangeOf(row, trusted)),
    next: last ? Buffer.from(last.key).toString('base64url') : null,
    withheld: trusted ? undefined : 'The values before and after need the token.',
  };
}
