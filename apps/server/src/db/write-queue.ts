import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../system/user-error';
import type { Database } from './open';
import { writeLockError } from './write-lock';

const RETRY_MS = 50;

/** A write may be tried several times. */
type Write = () => Promise<void> | void;

export const isTemporaryStoreError = (error: unknown): boolean =>
  /^SQLITE_(BUSY|FULL|IOERR)/.test(errorCode(error) ?? '');

/**
 * For writes that must not fail the work that they record. While the store is locked or full they wait in order, for as
 * long as it is open.
 */
export class WriteQueue {
  /** Why the first write that waits could not be made. */
  obstacle: unknown;
  private readonly waiting: Write[] = [];

  constructor(private readonly db: Database) {}

  get isEmpty(): boolean {
    return !this.waiting.length;
  }

  /** If nothing is in the way, a synchronous write is made before this returns. */
  add(write: Write): void {
    if (this.waiting.push(write) === 1) void this.work();
  }

  private async work(): Promise<void> {
    for (let write = this.waiting[0]; write && this.db.$client.open; write = this.waiting[0]) {
      try {
        this.obstacle = writeLockError(this.db);
        const writing = this.obstacle ? undefined : write();
        if (writing) await writing;
      } catch (error) {
        if (isTemporaryStoreError(error)) this.obstacle = error;
        else console.error(error);
      }
      if (this.obstacle) await sleep(RETRY_MS, undefined, { ref: false });
      else this.waiting.shift();
    }
  }
}
