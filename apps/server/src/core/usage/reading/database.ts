// A harness's own SQLite file, which it may be writing to just now.
import { asTable, parseRow, type Table, type TranscriptFormat } from '@bindery/engine';
import type Sqlite from 'better-sqlite3';
import { statSync } from 'node:fs';
import type { TranscriptRow } from '../../../db/usage/transcripts';
import { type TranscriptBatch, TranscriptFactCollector } from './batch';
import { openSqlite } from '../../../db/sqlite';

type Queries = NonNullable<TranscriptFormat['database']>;

interface QueriedRow {
  readonly id: string;
  readonly row: string;
}

const BATCH_ROWS = 200;
const LOCK_WAIT_MS = 50;
/** A row may be committed a while after the time that it bears. */
const LATE_COMMIT_MS = 60_000;

/** A read-only connection would leave SQLite's side files behind, so it is used only where they are there already. */
function open(path: string): Sqlite.Database {
  const readonly = ['wal', 'journal'].some((side) => statSync(`${path}-${side}`, { throwIfNoEntry: false }));
  const database = openSqlite(path, { readonly, fileMustExist: true, timeout: LOCK_WAIT_MS });
  database.pragma('query_only = ON');
  return database;
}

export function* readTranscriptDatabase(
  format: TranscriptFormat,
  queries: Queries,
  { path, signature }: Pick<TranscriptRow, 'path' | 'signature'>,
  stored: TranscriptRow | undefined,
): Generator<TranscriptBatch> {
  const collector = new TranscriptFactCollector(format, {});
  const since = stored?.position ?? 0;
  const started = Date.now();
  // A reading that was cut short goes on after its last id, and leaves what has changed meanwhile to the next one.
  const { after = '', until = started } = (stored?.state?.notes ?? {}) as { after?: string; until?: number };
  const database = open(path);
  try {
    const query = database.prepare<object, QueriedRow>(queries.changedRows);
    for (let last = after; ;) {
      const rows = query.all({ since, after: last, limit: BATCH_ROWS });
      for (const { id, row } of rows) collector.read(asTable(parseRow(row)), { notes: {} }, { path, id });
      last = rows.at(-1)?.id ?? last;
      const isLast = rows.length < BATCH_ROWS;
      const place = isLast
        ? { signature: after ? '' : signature, position: until - LATE_COMMIT_MS, state: null }
        : { signature: '', position: since, state: { notes: { after: last, until } } };
      const bytes = rows.reduce((sum, { row }) => sum + row.length, 0);
      yield { row: { path, fingerprint: '', troubles: collector.troubles, ...place }, facts: collector.take(), bytes };
      if (isLast) return;
    }
  } finally {
    database.close();
  }
}

export function readTranscriptDatabaseRow(queries: Queries, path: string, id: string): Table {
  const database = open(path);
  try {
    return asTable(parseRow(database.prepare<[string], QueriedRow>(queries.rowById).get(id)?.row ?? ''));
  } finally {
    database.close();
  }
}
