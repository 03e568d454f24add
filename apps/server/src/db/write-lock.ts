// SQLite waits for a lock by blocking the thread, which would keep a server from answering anyone else.
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../system/user-error';
import { type Database, inWriteTransactionWithShortWait, lockTimeoutOf } from './open';

const POLL_MS = 10;

/** SQLite's error, if another program holds the write lock just now. */
export function writeLockError(db: Database): Error | undefined {
  try {
    inWriteTransactionWithShortWait(db, () => undefined, 0);
    return undefined;
  } catch (error) {
    // Any other fault is for the write itself to meet.
    return errorCode(error)?.startsWith('SQLITE_BUSY') ? (error as Error) : undefined;
  }
}

/** Waits as long as SQLite would, and then fails as it would. */
export async function waitUntilStoreUnlocked(db: Database): Promise<void> {
  const deadline = Date.now() + lockTimeoutOf(db);
  for (let error = writeLockError(db); error; error = writeLockError(db)) {
    if (Date.now() > deadline) throw error;
    await sleep(POLL_MS);
  }
}
