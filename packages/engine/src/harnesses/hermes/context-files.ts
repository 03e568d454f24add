import { diagnostic } from '@bindery/schema';
import { relative } from 'node:path';
import { byteLength, lineAt } from '../../files/text';
import { unreadable } from '../../files/unreadable';
import { EMPTY, type NativeFileCollector, loadedAs, reason } from '../../native/collector';
import { capped, partsOf, type Stretch, stretchOf } from './cap';
import { findBlockedText } from './scan';

/** Without a setting the cap depends on the model, and this is its lowest value. */
const LOWEST_CAP = 20_000;

export interface ContextFile {
  readonly path: string;
  readonly source: string;
  /** What Hermes takes from it, before any cut. */
  readonly text: string;
}

/** As Python reads text. */
function decodeStrictly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

/** Reads Hermes's instruction files, and lists each as sent, cut or blocked. */
export class ContextFiles {
  private readonly cap: number;

  constructor(
    private readonly findings: NativeFileCollector,
    private readonly cwd: string,
    private readonly setCap: unknown,
  ) {
    this.cap = typeof setCap === 'number' && setCap > 0 ? setCap : LOWEST_CAP;
  }

  /** Undefined for a file that is missing, empty or unreadable, all of which yield to the next name. */
  read(path: string): ContextFile | undefined {
    const { findings } = this;
    const bytes = findings.bytes(path);
    if (!bytes) return undefined;
    const source = decodeStrictly(bytes);
    if (source === undefined) {
      const detail = 'is not UTF-8 text, so Hermes skips it';
      findings.add({ path, status: 'ignored', reason: reason('unreadable', detail) });
      findings.diagnostics.push(unreadable(findings.host, path, { problem: 'unreadable', detail }));
      return undefined;
    }
    const text = source.trim();
    if (!text) findings.add({ path, ...EMPTY });
    return text ? { path, source, text } : undefined;
  }

  /** A file of the user's home, which has no heading and is not blocked. */
  loadPersonal(path: string): void {
    const file = this.read(path);
    if (file) this.list(file, 'memory', capped([stretchOf(file.text, path)], this.cap));
  }

  /** Files that are joined under a heading each, and share one cap. With `capEach`, each is first cut by itself. */
  loadJoined(files: readonly ContextFile[], { capEach }: { capEach: boolean }): void {
    const allowed = files.filter((file) => !this.listIfBlocked(file));
    const sections = allowed.flatMap(({ path, text }, index) => {
      const section = [stretchOf(`## ${relative(this.cwd, path)}\n\n`), stretchOf(text, path)];
      return [stretchOf(index ? '\n\n' : ''), ...(capEach ? capped(section, this.cap) : section)];
    });
    const prompt = capEach && allowed.length === 1 ? sections : capped(sections, this.cap);
    for (const file of allowed) this.list(file, 'project', prompt);
  }

  listIfBlocked({ path, source }: ContextFile): boolean {
    const blocked = findBlockedText(source);
    if (!blocked) return false;
    const { cause, line } = blocked;
    this.findings.add({ path, status: 'ignored', reason: reason('blocked', `Hermes's scan finds ${cause}`) });
    this.findings.diagnostics.push(
      diagnostic('native-blocked', {
        message: `Hermes blocks all of ${this.findings.show(path)}: its scan finds ${cause} on line ${line}.`,
        fix: 'Reword that line.',
        location: { path, line },
      }),
    );
    return true;
  }

  private list({ path, source, text }: ContextFile, scope: string, prompt: readonly Stretch[]): void {
    const parts = partsOf(prompt, path);
    const kept = parts.join('');
    if (kept === text) return this.findings.add({ path, source, sent: text, ...loadedAs(scope) });
    const [first = ''] = parts;
    const cut = {
      line: lineAt(source, source.indexOf(text) + (text.startsWith(first) ? first.length : 0)),
      sentBytes: byteLength(kept),
      lostBytes: byteLength(text) - byteLength(kept),
      fix: 'Shorten it, or set context_file_max_chars.',
    };
    const raised = this.setCap === this.cap ? '' : ', a cap that some models raise';
    const why = reason(
      'over-budget',
      `it keeps the start and end of instructions over ${this.cap} characters${raised}`,
    );
    this.findings.add({ path, source, sent: parts.join('\n'), status: 'truncated', reason: why, cut });
  }
}
