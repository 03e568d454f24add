import { type Host, lazyEnv } from '@bindery/engine';
import { FileDependencies } from './file-dependencies';
import { type WorkLimit, WorkLimitReached } from './work-limit';

const CHECK_EVERY_MS = 700;
const MAX_WATCHED = 50_000;

/**
 * The one way to look at the user's files and variables. Within `track`, each look is recorded as a dependency of the answer.
 *
 * It also notices a change to any file that an answer depended on. It polls, and only while a stream asks:
 * that works for files which do not exist yet, through links, and on every file system.
 */
export class FileReadTracker {
  readonly host: Host;
  private recording: { readonly into: FileDependencies; readonly host: Host } | undefined;
  private limit: WorkLimit | undefined;
  private watched = new FileDependencies();
  private merged = new WeakSet<FileDependencies>();
  private readonly collectors = new Set<FileDependencies>();
  private checkedAt = 0;
  private changes = 0;

  constructor(private readonly plain: Host) {
    const current = () => this.recording?.host ?? plain;
    const withinLimit = () => {
      this.limit?.throwIfReached();
      return current();
    };
    this.host = {
      ...plain,
      env: lazyEnv(
        (name) => current().env[name],
        () => Object.keys(current().env),
      ),
      stat: (path) => withinLimit().stat(path),
      list: (path) => withinLimit().list(path),
      realpath: (path) => withinLimit().realpath(path),
      findSecrets: (text) => withinLimit().findSecrets(text),
      read: (path, maxBytes, jsonFields) => {
        const bytes = withinLimit().read(path, maxBytes, jsonFields);
        if (bytes instanceof Uint8Array && !jsonFields) this.limit?.noteRead(bytes.length, maxBytes);
        return bytes;
      },
      readStart: (path, length) => withinLimit().readStart?.(path, length),
    };
  }

  /** Runs `work`, which must be synchronous and change nothing. It throws `WorkLimitReached` if it is broken off. */
  limitedBy<Result>(limit: WorkLimit | undefined, work: () => Result): Result {
    const outer = this.limit;
    this.limit = limit ?? outer;
    try {
      const result = work();
      // Something may have caught the error, and gone on without what it was reading.
      if (this.limit?.wasReached) throw new WorkLimitReached();
      return result;
    } finally {
      this.limit = outer;
    }
  }

  /** Runs `work`, which must be synchronous and write no file, and records in `into` all that it looks at. */
  track<Result>(work: () => Result, into = new FileDependencies()): Result {
    const outer = this.recording;
    this.recording = { into, host: into.recordingHost(this.plain) };
    try {
      return work();
    } finally {
      this.recording = outer;
      this.dependOn(into);
    }
  }

  /** Adds to `into` what each `track` records until `work` ends. That may include what other work looks at meanwhile. */
  async collect<Result>(into: FileDependencies, work: () => Promise<Result>): Promise<Result> {
    this.collectors.add(into);
    try {
      return await work();
    } finally {
      this.collectors.delete(into);
    }
  }

  /** Says that the answer changes at this time, though no file does. */
  changeAt(time: number): void {
    if (this.recording) this.recording.into.changesAt = Math.min(this.recording.into.changesAt, time);
  }

  /** A text that changes whenever the file does. A cache asks for it in place of reading the file again. */
  signatureOf(path: string): string {
    if (this.recording) return this.recording.into.recordContent(path);
    for (const collector of this.collectors) collector.recordContent(path);
    return this.watched.recordContent(path);
  }

  /** Makes the answer depend on a file or folder that it does not read through `host`. */
  watch(path: string): void {
    this.signatureOf(path);
  }

  /** As `watch`, for many files that `probe` sums up in one text. `value` is that text as the answer found it. */
  watchValue(key: string, value: string, probe: () => string): void {
    (this.recording?.into ?? this.watched).record(key, probe, value);
  }

  /** Call this when answering from a cache, with the dependencies that were recorded when the answer was made. */
  dependOn(dependencies: FileDependencies): void {
    if (this.recording) return this.recording.into.merge(dependencies);
    for (const collector of this.collectors) collector.merge(dependencies);
    if (this.watched.size > MAX_WATCHED) this.reset();
    if (!this.merged.has(dependencies)) this.watched.merge(dependencies);
    this.merged.add(dependencies);
  }

  /** A number that grows with each change. */
  get generation(): number {
    if (performance.now() - this.checkedAt < CHECK_EVERY_MS) return this.changes;
    if (this.watched.changed) this.reset();
    this.checkedAt = performance.now();
    return this.changes;
  }

  /** Counts a change and forgets the watched files. Clients then ask again, which records their files anew. */
  private reset(): void {
    this.watched = new FileDependencies();
    this.merged = new WeakSet();
    this.changes++;
  }
}
