// Makes files a part of the store's write transactions. Each transaction that changes files has a numbered journal, and
// commits that number with its rows. So a journal whose number the store lacks is of a change that must be undone.
import type Sqlite from 'better-sqlite3';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FileJournal, readJournalSteps } from '../system/file-journal';
import { undoFileSteps } from '../system/file-steps';
import { attempt } from '../system/host';
import { errorMessage, UserError } from '../system/user-error';

/** Transactions are synchronous, so a process has one at a time. */
let current: FileJournal | undefined;

/** Files that are changed through this are kept if the running write transaction commits, and are put back if not. */
export function transactionFiles(): FileJournal {
  if (!current) throw new Error('Files are changed inside a write transaction.');
  return current;
}

const journalsDir = (client: Sqlite.Database) => join(dirname(client.name), 'unfinished');

const lastCommitted = (client: Sqlite.Database) =>
  client.prepare<[], number>('SELECT number FROM last_file_journal').pluck().get() ?? 0;

function countAsCommitted(client: Sqlite.Database, journal: string): void {
  client.prepare('DELETE FROM last_file_journal').run();
  client.prepare('INSERT INTO last_file_journal VALUES (?)').run(Number(basename(journal)));
}

export function listJournals(client: Sqlite.Database): string[] {
  const folder = journalsDir(client);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /^\d+$/.test(name)).map((name) => join(folder, name));
}

/** The caller holds the write lock, so whoever wrote these journals has committed, failed or died. */
function settleJournals(client: Sqlite.Database): void {
  for (const path of listJournals(client))
    try {
      if (Number(basename(path)) > lastCommitted(client)) undoFileSteps(readJournalSteps(path));
      rmSync(path, { force: true });
    } catch (error) {
      throw new UserError('conflict', {
        code: 'write-failed',
        message: `An interrupted change could not be undone: ${errorMessage(error)}`,
        fix: `Mend that and try again, or delete ${path} to leave the files as they are.`,
      });
    }
}

/** One inside another is a savepoint, for its files as for its rows. */
export function runWriteTransaction<Result>(client: Sqlite.Database, change: () => Result): Result {
  const outer = current;
  if (outer) return client.transaction(() => outer.undoingOnError(change)).immediate();

  const journal = new FileJournal(() => join(journalsDir(client), String(lastCommitted(client) + 1)));
  const work = client.transaction(() => {
    settleJournals(client);
    const result = journal.undoingOnError(change);
    if (journal.path) countAsCommitted(client, journal.path);
    return result;
  });
  current = journal;
  try {
    const result = work.immediate();
    // The change stands even if this fails.
    attempt(() => journal.path && rmSync(journal.path, { force: true }));
    return result;
  } catch (error) {
    // The commit itself may have failed. What cannot be undone now is left to the next transaction.
    if (journal.path) attempt(() => client.transaction(() => settleJournals(client)).immediate());
    throw error;
  } finally {
    current = undefined;
  }
}
