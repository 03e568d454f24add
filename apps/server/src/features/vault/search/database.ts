import type Sqlite from 'better-sqlite3';
import { closeSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core';
import { useWriteAheadLog } from '../../../db/open';
import { errorCode } from '../../../system/user-error';
import { SCRIPT_WITHOUT_SPACES } from '../words';
import { openSqlite } from '../../../db/sqlite';

export type SearchIndex = Sqlite.Database;

// A change to this gets a new file name, since the index is rebuilt and never migrated.
const FILE = 'search-1.db';
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS roots (path TEXT PRIMARY KEY, stamp TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY, root TEXT NOT NULL, name TEXT NOT NULL, signature TEXT NOT NULL,
    title TEXT NOT NULL, type TEXT NOT NULL, tags TEXT NOT NULL, date TEXT NOT NULL, lapses TEXT, problem TEXT, UNIQUE (root, name));
  CREATE INDEX IF NOT EXISTS files_problem ON files (root) WHERE problem IS NOT NULL;
  CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY, file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE, line INTEGER NOT NULL, headings TEXT NOT NULL, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS passages_file ON passages (file);
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (about, text, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TRIGGER IF NOT EXISTS passages_gone AFTER DELETE ON passages BEGIN DELETE FROM terms WHERE rowid = old.id; END;`;

const EACH_UNSPACED = new RegExp(SCRIPT_WITHOUT_SPACES, 'gu');

/** FTS5 does not split Chinese. With each character as a word, a phrase query finds any run of them. */
export const splitCjkCharactersForIndex = (text: string): string =>
  text.normalize('NFKC').replace(EACH_UNSPACED, ' $& ');

async function withOpenIndex<Result>(path: string, use: (index: SearchIndex) => Promise<Result>): Promise<Result> {
  closeSync(openSync(path, 'a', 0o600));
  const index = openSqlite(path, { timeout: 30_000 });
  try {
    useWriteAheadLog(index);
    index.pragma('foreign_keys = ON');
    index.pragma('synchronous = NORMAL');
    if (!index.pragma('user_version', { simple: true }))
      index.transaction(() => index.exec(`${SCHEMA} PRAGMA user_version = 1;`)).immediate();
    return await use(index);
  } finally {
    index.close();
  }
}

/**
 * The index can always be rebuilt from the documents, so it may be deleted at any time, and a damaged one is replaced.
 */
export async function withSearchIndex<Result>(
  { stateDir }: Pick<App, 'stateDir'>,
  use: (index: SearchIndex) => Promise<Result>,
): Promise<Result> {
  const path = join(stateDir, FILE);
  try {
    return await withOpenIndex(path, use);
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '')) throw error;
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
    return withOpenIndex(path, use);
  }
}
