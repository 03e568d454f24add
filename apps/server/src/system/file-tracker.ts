import { FileDependencies } from './file-dependencies';

const CHECK_EVERY_MS = 700;
const MAX_OBSERVATIONS = 50_000;

/**
 * Notices a change to any file that an answer depended on. It polls, and only while a stream asks:
 * that works for files which do not exist yet, through links, and on every file system.
 */
export class FileTracker {
  private observed = new FileDependencies();
  private absorbed = new WeakSet<FileDependencies>();
  private checkedAt = 0;
  private changes = 0;

  add(observations: FileDependencies): void {
    if (this.observed.size > MAX_OBSERVATIONS) this.reset();
    if (!this.absorbed.has(observations)) this.observed.absorb(observations);
    this.absorbed.add(observations);
  }

  /** A number that grows with each change. */
  get generation(): number {
    if (performance.now() - this.checkedAt < CHECK_EVERY_MS) return this.changes;
    if (this.observed.changed) this.reset();
    this.checkedAt = performance.now();
    return this.changes;
  }

  /** Readers will ask again, which observes afresh. */
  private reset(): void {
    this.observed = new FileDependencies();
    this.absorbed = new WeakSet();
    this.changes++;
  }
}
