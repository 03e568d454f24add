// Without drizzle, since a kept answer is checked with this before anything else is loaded.
import type Sqlite from 'better-sqlite3';
import { hash } from 'node:crypto';
import { attempt } from '../system/host';
import { openSqlite } from './sqlite';

/** They change with every session, and no View is made from them. A new table counts until it is listed here. */
const RECORD_TABLES =
  `launches views events changes changed_entries permission_requests transcripts sessions session_facts
  offer_lists launch_shares last_file_journal sqlite_sequence`.split(/\s+/);

/** A hash of all that a View can be made from. */
export const storeFingerprint = (client: Sqlite.Database): string =>
  client.transaction(() => {
    const tables = client.prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
    const rows = tables
      .filter((name) => !RECORD_TABLES.includes(name))
      .map((name) => client.prepare(`SELECT * FROM "${name}"`).raw().all());
    return hash('sha256', JSON.stringify([client.pragma('user_version'), rows]));
  })();

/** Undefined if the store cannot be read at once. Opening it in the usual way then says why. */
export const fingerprintOfStoreFile = (path: string): string | undefined =>
  attempt(() => {
    const client = openSqlite(path, { fileMustExist: true, timeout: 0 });
    try {
      return storeFingerprint(client);
    } finally {
      client.close();
    }
  });
