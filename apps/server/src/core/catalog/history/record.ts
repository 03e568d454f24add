import { findSecretFields, findSecretsByShape, type Host, REDACTED, unique } from '@bindery/engine';
import { type CatalogChange, type EntryAction, fieldName } from '@bindery/schema';
import {
  type HistoryEntryRow,
  countChangedEntriesByAction,
  entriesOfChange,
  saveChangedEntries,
} from '../../../db/changed-entries';
import {
  type HistoryChangeRow,
  insertHistoryChange,
  markChangeUndone,
  newestHistoryChange,
  updateHistoryChange,
} from '../../../db/history';
import type { App, CurrentCommandOrRequest } from '../../app';
import { findParentLaunch } from '../../launch/records';
import { type EntryFields, findFieldDifferences, fieldAround, withFieldValue } from './fields';
import type { EntryBeforeAndAfter } from './written';

const SUMMARIZED_ENTRIES = 10;
const SUMMARIZED_FIELDS = 4;
const SERVER: CurrentCommandOrRequest = { door: 'cli', via: 'bindery serve' };

const editOfCaller = new WeakMap<CurrentCommandOrRequest, number>();

/** The change in the history that a command or request has made so far. */
export const historyChangeIdOfCaller = (caller: CurrentCommandOrRequest): number | undefined =>
  editOfCaller.get(caller);

function actionOf({ before, after }: EntryBeforeAndAfter): EntryAction {
  if (!before) return 'created';
  return after ? 'updated' : 'deleted';
}

/** An earlier release may have stored a secret that is recognised today. Removing it must not copy it into the history. */
export function redactEntryForHistory(
  entry: EntryFields | null,
  findSecrets: Host['findSecrets'],
): Pick<HistoryEntryRow, 'before' | 'redacted'> {
  const found = entry ? findSecretFields(entry, findSecrets) : [];
  const before = found.reduce<EntryFields | null>(
    (clean, { path }) => withFieldValue(clean, fieldAround(path), REDACTED),
    entry,
  );
  return { before, redacted: found.length > 0 };
}

/** Many fields are named by their top level alone, which keeps a list of changes small. */
function summarize({ key, action, before, after }: HistoryEntryRow): CatalogChange['entries'][number] {
  const paths = action === 'updated' ? findFieldDifferences(before, after).map(({ path }) => path) : [];
  const shown = paths.length > SUMMARIZED_FIELDS ? paths.map((path) => path.slice(0, 1)) : paths;
  return { key, action, fields: unique(shown.map(fieldName)) };
}

function startChange(app: Pick<App, 'caller' | 'db' | 'machine'>, undoes: HistoryChangeRow | undefined): number {
  const { db, caller } = app;
  const row = {
    ...(caller ?? SERVER),
    at: app.machine.now().toISOString(),
    launch: caller?.door === 'cli' ? findParentLaunch(app)?.id : undefined,
  };
  if (undoes) {
    const edit = undoes.edit ?? undoes.id;
    const kind = undoes.kind === 'undo' ? 'redo' : 'undo';
    const id = insertHistoryChange(db, { ...row, kind, undoes: undoes.id, edit });
    markChangeUndone(db, edit, id);
    if (kind === 'redo') updateHistoryChange(db, edit, { undoneBy: null });
    return id;
  }
  // A command that writes in steps, as promoting a note does, is one change unless another writer got in between.
  const earlier = caller && editOfCaller.get(caller);
  const id =
    earlier && earlier === newestHistoryChange(db)?.id ? earlier : insertHistoryChange(db, { ...row, kind: 'edit' });
  if (caller) editOfCaller.set(caller, id);
  return id;
}

/** Call it in the transaction that makes the write. */
export function recordChangeInHistory(
  app: Pick<App, 'caller' | 'db' | 'machine'>,
  written: readonly EntryBeforeAndAfter[],
  undoes?: HistoryChangeRow,
): void {
  const { db } = app;
  const change = startChange(app, undoes);
  // Most texts in a large change are the same few field names.
  const scanned = new Map<string, ReturnType<Host['findSecrets']>>();
  const findSecrets = (text: string) => {
    const spans = scanned.get(text) ?? findSecretsByShape(text);
    scanned.set(text, spans);
    return spans;
  };
  saveChangedEntries(
    db,
    written.map((entry) => ({
      ...entry,
      change,
      action: actionOf(entry),
      ...redactEntryForHistory(entry.before, findSecrets),
    })),
  );
  const entries = entriesOfChange(db, change, { limit: SUMMARIZED_ENTRIES }).map(summarize);
  updateHistoryChange(db, change, { summary: { counts: countChangedEntriesByAction(db, change), entries } });
}
