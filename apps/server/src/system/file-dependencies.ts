import type { Host } from '@bindery/engine';
import { wasFileJustModified, statSignature } from './host';

/** Records the files that some work has looked at, so that a cache can tell later whether any of them has changed. */
export class FileDependencies {
  private readonly seen = new Map<string, { readonly probe: () => string; readonly recorded: string }>();

  /** A file was read so soon after it changed that a further change might not alter its signature. */
  hasJustModifiedFile = false;

  /**
   * Wraps a host so that each access is recorded. Repeated calls of stat, list and realpath are answered from memory.
   */
  recordingHost(host: Host): Host {
    const kindAt = (path: string) => {
      const stat = host.stat(path);
      return `${stat?.kind} ${stat?.executable} ${stat?.kind === 'file' && stat.size}`;
    };
    const recording = <Result>(what: string, probe: (path: string) => string, answer: (path: string) => Result) => {
      const answers = new Map<string, Result>();
      return (path: string): Result => {
        if (!answers.has(path)) {
          // Recorded before the read, so that a change during the read is noticed.
          this.record(`${what} ${path}`, () => probe(path));
          answers.set(path, answer(path));
        }
        return answers.get(path) as Result;
      };
    };
    return {
      ...host,
      stat: recording('kind', kindAt, (path) => host.stat(path)),
      list: recording('content', statSignature, (path) => host.list(path)),
      realpath: recording(
        'target',
        (path) => String(host.realpath(path)),
        (path) => host.realpath(path),
      ),
      read: (path, maxBytes) => {
        this.recordContent(path);
        return host.read(path, maxBytes);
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

  get changed(): boolean {
    for (const { probe, recorded } of this.seen.values()) if (probe() !== recorded) return true;
    return false;
  }

  merge(other: FileDependencies): void {
    this.hasJustModifiedFile ||= other.hasJustModifiedFile;
    for (const [key, one] of other.seen) if (!this.seen.has(key)) this.seen.set(key, one);
  }

  /** `probe` gives a text that changes whenever what `key` stands for does. */
  record(key: string, probe: () => string, known?: string): void {
    if (this.seen.has(key)) return;
    const recorded = known ?? probe();
    this.seen.set(key, { probe, recorded });
    this.hasJustModifiedFile ||= wasFileJustModified(recorded);
  }
}
