import type { Host } from '@bindery/engine';
import { isUnsettled, statSignature } from './host';

/** What some piece of work saw of the file system, so that it can be asked later whether any of that has changed. */
export class FileDependencies {
  private readonly seen = new Map<string, { readonly look: () => string; readonly saw: string }>();

  /** Something was seen so soon after it changed that a further change could go unnoticed. */
  unsettled = false;

  /** A host that notes each look, and answers a repeated one from memory. */
  recordingHost(host: Host): Host {
    const kindAt = (path: string) => {
      const stat = host.stat(path);
      return `${stat?.kind} ${stat?.executable} ${stat?.kind === 'file' && stat.size}`;
    };
    const noting = <Result>(what: string, look: (path: string) => string, answer: (path: string) => Result) => {
      const answers = new Map<string, Result>();
      return (path: string): Result => {
        if (!answers.has(path)) {
          // Noted first: a change during the read then counts as a change.
          this.note(`${what} ${path}`, () => look(path));
          answers.set(path, answer(path));
        }
        return answers.get(path) as Result;
      };
    };
    return {
      ...host,
      stat: noting('kind', kindAt, (path) => host.stat(path)),
      list: noting('content', statSignature, (path) => host.list(path)),
      realpath: noting(
        'target',
        (path) => String(host.realpath(path)),
        (path) => host.realpath(path),
      ),
      read: (path, maxBytes) => {
        this.noteContent(path);
        return host.read(path, maxBytes);
      },
    };
  }

  /** Gives the file's signature as it is now. */
  noteContent(path: string): string {
    const signature = statSignature(path);
    this.note(`content ${path}`, () => statSignature(path), signature);
    return signature;
  }

  get size(): number {
    return this.seen.size;
  }

  get changed(): boolean {
    for (const { look, saw } of this.seen.values()) if (look() !== saw) return true;
    return false;
  }

  absorb(other: FileDependencies): void {
    this.unsettled ||= other.unsettled;
    for (const [key, one] of other.seen) if (!this.seen.has(key)) this.seen.set(key, one);
  }

  private note(key: string, look: () => string, known?: string): void {
    if (this.seen.has(key)) return;
    const saw = known ?? look();
    this.seen.set(key, { look, saw });
    this.unsettled ||= isUnsettled(saw);
  }
}
