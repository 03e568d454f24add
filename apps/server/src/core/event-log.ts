import type { BinderyEvent } from '@bindery/schema';
import { insertEvent, lastEventId, lifecycleEventsAfter, type EventWithStreamId } from '../db/events';
import { type Database, inWriteTransaction } from '../db/open';
import { hasOverlayExpiredBetween } from '../db/overlays';
import type { FileReadTracker } from '../system/file-tracker';

export type NewEvent = Omit<BinderyEvent, 'v' | 'ts'>;

/** How soon an event written by another process is noticed. */
const POLL_MS = 250;

const dayOf = (time: Date) => time.toISOString().slice(0, 10);

/** Readers pull at their own pace from a cursor, so a stalled one costs no memory and misses nothing. */
export class EventLog {
  private readonly sleepers = new Set<() => void>();

  constructor(
    private readonly db: Database,
    private readonly now: () => Date,
    private readonly files: FileReadTracker,
  ) {}

  stamp({ type, sessionId, runId, requestId, payload }: NewEvent): BinderyEvent {
    return { v: 1, type, sessionId, runId, requestId, ts: this.now().toISOString(), payload };
  }

  append(draft: NewEvent, runSeq?: number): BinderyEvent {
    const event = this.stamp(draft);
    insertEvent(this.db, event, runSeq);
    this.wake();
    return event;
  }

  /** Makes a change under the store's write lock, and logs its event in the same transaction. */
  logging<Result>(draft: NewEvent, change: () => Result): Result {
    return inWriteTransaction(this.db, () => {
      const result = change();
      this.append(draft);
      return result;
    });
  }

  wake(): void {
    for (const sleeper of this.sleepers) sleeper();
  }

  /** Resolves when there may be something new. */
  changed(): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, POLL_MS);
      this.sleepers.add(wake);
    });
  }

  latest(): number {
    return lastEventId(this.db);
  }

  /** Overlays expire to the second. Ages, such as that of a verification or a note, count in days. */
  private changesWithTime(from: Date, to: Date): boolean {
    return dayOf(from) !== dayOf(to) || hasOverlayExpiredBetween(this.db, from, to);
  }

  async *follow(after: number, signal: AbortSignal): AsyncGenerator<EventWithStreamId> {
    let generation = this.files.generation;
    let time = this.now();
    for (let cursor = after; !signal.aborted;) {
      const batch = lifecycleEventsAfter(this.db, cursor);
      yield* batch;
      cursor = batch.at(-1)?.id ?? cursor;
      const seen = generation;
      generation = this.files.generation;
      if (generation !== seen) yield { id: cursor, event: this.stamp({ type: 'files.changed', payload: {} }) };
      const earlier = time;
      time = this.now();
      if (this.changesWithTime(earlier, time))
        yield { id: cursor, event: this.stamp({ type: 'time.passed', payload: {} }) };
      if (!batch.length) await this.changed();
    }
  }
}
