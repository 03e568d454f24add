import type { Parser, ParseResults } from '@bindery/engine';
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../host';
import type { CacheFolder } from './cache-folder';

const MAX_CHARACTERS = 1_000_000;
const KEY_LENGTH = 22;

/** A server's variables and headers are treated as secrets, whatever they look like. */
const MAY_DECLARE_SERVER = /mcp.?servers["']?\s*:/i;

/** What the parsers made of the texts that one folder's Views need, by the hash of each text. */
export class CachedParseResults implements ParseResults {
  /** As JSON, so that each use gets a copy of its own. The least recently used come first. */
  private loaded: Map<string, string> | undefined;
  private characters = 0;
  private hasNews = false;
  private hasSecretText = false;
  /** Results that are written only if their text turns out to hold no secret. */
  private readonly unchecked = new Map<string, string>();

  constructor(
    private readonly folder: CacheFolder,
    private readonly scope: string,
  ) {}

  private get results(): Map<string, string> {
    if (this.loaded) return this.loaded;
    const file = this.folder.read(['parsed', this.scope]);
    this.characters = file?.length ?? 0;
    return (this.loaded = new Map(
      file?.split('\n').map((line) => [line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH)]),
    ));
  }

  recall<Result>(parser: Parser<Result>, text: string): Result {
    const { name, quotesText = true } = parser;
    const key = hash('sha256', `${name} ${text}`, 'base64').slice(0, KEY_LENGTH);
    const known = this.results.get(key);
    if (known !== undefined) {
      this.results.delete(key);
      this.results.set(key, known);
      return (JSON.parse(known) as { value: Result }).value;
    }
    const value = parser.parse(text);
    // YAML can hold what JSON cannot, such as .inf or a cycle.
    const json = attempt(() => JSON.stringify({ value }));
    if (!json || json.length > MAX_CHARACTERS / 2 || (quotesText && MAY_DECLARE_SERVER.test(text))) return value;
    if (!isDeepStrictEqual((JSON.parse(json) as { value: unknown }).value, value) || parser.holdsSecret?.(value))
      return value;
    this.results.set(key, json);
    this.characters += KEY_LENGTH + json.length + 1;
    this.hasNews = true;
    if (quotesText) this.unchecked.set(key, text);
    return value;
  }

  keepNoQuotes(): void {
    this.hasSecretText = true;
  }

  save(holdsSecret: (text: string) => boolean): void {
    if (!this.hasNews) return;
    for (const [key, text] of this.unchecked) if (this.hasSecretText || holdsSecret(text)) this.remove(key);
    this.unchecked.clear();
    this.hasSecretText = false;
    for (const key of this.results.keys()) if (this.characters > MAX_CHARACTERS) this.remove(key);
    this.hasNews = false;
    this.folder.write(['parsed', this.scope], [...this.results].map(([key, json]) => key + json).join('\n'));
  }

  private remove(key: string): void {
    this.characters -= KEY_LENGTH + (this.results.get(key)?.length ?? 0) + 1;
    this.results.delete(key);
  }
}
