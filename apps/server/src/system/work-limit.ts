import { MAX_TEXT_BYTES } from '@bindery/engine';

const MAX_MS = 50;
/** Parsing a text cannot be broken off, so one that is larger is not begun. */
const MAX_BYTES_OF_ONE_TEXT = 100 * 1024;

export class WorkLimitReached extends Error {}

/** Breaks off work that cannot pause, at its next look at the machine, once it has taken too long for a server. */
export class WorkLimit {
  wasReached = false;
  private deadline: number | undefined;

  /** `mayBreakOff` says whether the work can still be dropped, and done again from its start. */
  constructor(private readonly mayBreakOff: () => boolean = () => true) {}

  /** The time counts from the first call. */
  throwIfReached(): void {
    const now = performance.now();
    this.deadline ??= now + MAX_MS;
    this.wasReached ||= now > this.deadline && this.mayBreakOff();
    if (this.wasReached) throw new WorkLimitReached();
  }

  /** A reader that allows more than a text may have, as that of git's index does, parses no text. */
  noteRead(bytes: number, maxBytes: number): void {
    if (bytes > MAX_BYTES_OF_ONE_TEXT && maxBytes <= MAX_TEXT_BYTES) this.deadline = 0;
    this.throwIfReached();
  }
}
