import { BoundedCache, type Host, lazyEnv } from '@bindery/engine';
import { type DependencyKey, describeFileKind, hashOfJsonFields, probeDependency } from './dependency-probes';
import { statSignature, wasFileJustModified } from './host';

const DAY_MS = 86_400_000;
const REUSED_BYTES = 4 * 1024 * 1024;

/** Records the files and variables that some work has looked at, so that a cache can tell later whether any has changed. */
export class FileDependencies {
  private readonly seen = new Map<string, { readonly probe: () => string; readonly recorded: string }>();

  /** A file was read so soon after it changed that a further change might not alter its signature. */
  hasJustModifiedFile = false;

  /** When the answer changes with the clock alone, if that is before the end of the day. */
  changesAt = Infinity;

  /** Ages, such as that of a verification, move when a day ends in UTC. */
  holdsUntil(now: number): number {
    return Math.min(this.changesAt, now - (now % DAY_MS) + DAY_MS);
  }

  /**
   * Wraps a host so that each access is recorded. A repeated one is answered from memory.
   */
  recordingHost(host: Host): Host {
    const note = (key: DependencyKey, known?: string) => this.record(key, () => probeDependency(key, host.env), known);
    const contents = new BoundedCache<Uint8Array>(REUSED_BYTES);
    const once = <Result>(look: (path: string) => Result) => {
      const answers = new Map<string, Result>();
      return (path: string) => (answers.has(path) ? answers : answers.set(path, look(path))).get(path) as Result;
    };
    return {
      ...host,
      env: lazyEnv(
        (name) => {
          note(`variable ${name}`);
          return host.env[name];
        },
        () => {
          note('variable-names ');
          return Object.keys(host.env);
        },
      ),
      stat: once((path) => {
        const stat = host.stat(path);
        note(`kind ${path}`, describeFileKind(stat));
        return stat;
      }),
      realpath: once((path) => {
        const target = host.realpath(path);
        note(`target ${path}`, String(target));
        return target;
      }),
      // A signature is taken before the read, so that a change during it is noticed.
      list: once((path) => {
        this.recordContent(path);
        return host.list(path);
      }),
      readStart: (path, length) => {
        this.recordContent(path);
        return host.readStart?.(path, length);
      },
      read: (path, maxBytes, jsonFields) => {
        const key: DependencyKey = jsonFields ? `fields ${JSON.stringify([path, jsonFields])}` : `content ${path}`;
        const known = contents.get(key);
        if (known && known.length <= maxBytes) return known;
        const signature = statSignature(path);
        const bytes = host.read(path, maxBytes);
        const fields = jsonFields && hashOfJsonFields(bytes, jsonFields);
        if (fields) note(key, fields);
        else note(`content ${path}`, signature);
        if (bytes instanceof Uint8Array) contents.set(key, bytes, bytes.length);
        return bytes;
      },
    };
  }

  /** Gives the file's signature as it is now. */
  recordContent(path: string): string {
    const signature = statSignature(path);
    this.record(`content ${path}`, () => statSignature(path), signature);
    return signature;
  }

  get size(): number {
    return this.seen.size;
  }

  /** Each key, with its state as it was found. */
  get states(): [key: string, state: string][] {
    return [...this.seen].map(([key, { recorded }]) => [key, recorded]);
  }

  get changed(): boolean {
    for (const { probe, recorded } of this.seen.values()) if (probe() !== recorded) return true;
    return false;
  }

  merge(other: FileDependencies): void {
    this.hasJustModifiedFile ||= other.hasJustModifiedFile;
    this.changesAt = Math.min(this.changesAt, other.changesAt);
    for (const [key, one] of other.seen) if (!this.seen.has(key)) this.seen.set(key, one);
  }

  /** `probe` gives a text that changes whenever what `key` stands for does. */
  record(key: string, probe: () => string, known?: string): void {
    if (this.seen.has(key)) return;
    const recorded = known ?? probe();
    this.seen.set(key, { probe, recorded });
    this.hasJustModifiedFile ||= key.startsWith('content ') && wasFileJustModified(recorded);
  }
}
