import type Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../system/host';
import { sleepSync } from '../system/pause';
import { errorCode } from '../system/user-error';
import { userErrorFromSystemError } from './errors';
import { migrateDatabase } from './migrate';
import { listJournals, runWriteTransaction } from './transaction-files';
import { openSqlite } from './sqlite';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const BUSY_TIMEOUT_MS = 15_000;
const WAL_RETRY_MS = 2000;

/** Two processes that switch a new file to WAL at once can deadlock, and SQLite then gives up without waiting. */
export function useWriteAheadLog(client: Sqlite.Database): void {
  const deadline = Date.now() + WAL_RETRY_MS;
  for (;;)
    try {
      client.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (errorCode(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      sleepSync(20);
    }
}

export function openDatabase(path: string, migrationsFolder: string, timeout = BUSY_TIMEOUT_MS): Database {
  let client: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its journal the mode of this file.
    closeSync(openSync(path, 'a', 0o600));
    client = openSqlite(path, { timeout });
    useWriteAheadLog(client);
    client.pragma('foreign_keys = ON');
    migrateDatabase(client, migrationsFolder);
    return drizzle(client);
  } catch (error) {
    client?.close();
    throw userErrorFromSystemError(error, path) ?? error;
  }
}

/** Takes the write lock first, so that what `change` reads cannot go stale before it writes. */
export const inWriteTransaction = <Result>(db: Database, change: () => Result): Result =>
  runWriteTransaction(db.$client, change);

const BRIEF_WAIT_MS = 200;

export const lockTimeoutOf = (db: Database): number => Number(db.$client.pragma('busy_timeout', { simple: true }));

/** For a write that can as well be made later, and so must not keep anyone waiting for a lock. */
export function inWriteTransactionWithShortWait<Result>(
  db: Database,
  change: () => Result,
  waitMs = BRIEF_WAIT_MS,
): Result {
  const usual = lockTimeoutOf(db);
  db.$client.pragma(`busy_timeout = ${waitMs}`);
  try {
    return inWriteTransaction(db, change);
  } finally {
    db.$client.pragma(`busy_timeout = ${usual}`);
  }
}

/** Puts back the files of a change that was killed. Reading goes on if that cannot be done now, and the next write says why. */
export function undoInterruptedChange(db: Database): void {
  attempt(() => listJournals(db.$client).length && inWriteTransactionWithShortWait(db, () => undefined, 0));
}

/** For a query that every request makes: it is prepared once for each connection. */
export function prepareOncePerDatabase<Query>(prepare: (db: Database) => Query): (db: Database) => Query {
  const queries = new WeakMap<Database, Query>();
  return (db) => queries.get(db) ?? (queries.set(db, prepare(db)).get(db) as Query);
}

const revision = prepareOncePerDatabase((db) =>
  db.$client.prepare("SELECT total_changes() || ' ' || data_version FROM pragma_data_version").pluck(),
);

/** Changes with every write, by this process or another. */
export const databaseChangeStamp = (db: Database): string => String(revision(db).get());

export const databaseBytes = (db: Database): number =>
  Number(db.$client.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').pluck().get());
