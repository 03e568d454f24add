import { BoundedCache, withParseResults } from '@bindery/engine';
import { storeFingerprint } from '../../db/fingerprint';
import { type Database, databaseChangeStamp } from '../../db/open';
import { writeCachedAnswer, readCachedAnswer } from '../../system/cache/answers';
import { CacheFolder } from '../../system/cache/cache-folder';
import { CachedParseResults } from '../../system/cache/parse-results';
import { FileDependencies } from '../../system/file-dependencies';
import type { FileReadTracker } from '../../system/file-tracker';
import { attempt } from '../../system/host';
import type { Machine } from '../../system/machine';
import type { SecretScanner } from '../../system/scanner';

const SCOPES_IN_MEMORY = 8;
/** Writing waits until the answer has gone out, or the harness has started. */
const SAVE_AFTER_MS = 1000;

/** The cache on disk, as a process with an open store uses it: whole answers, and the parsers' results. */
export class DiskCache {
  private readonly folder: CacheFolder | undefined;
  private readonly scopes = new BoundedCache<CachedParseResults>(SCOPES_IN_MEMORY);
  private readonly unsaved = new Set<CachedParseResults | (() => void)>();
  private timer: NodeJS.Timeout | undefined;
  /** What the catalog's live sources were last read from, which every answer depends on. */
  private sources = { seen: new FileDependencies(), revision: '' };

  constructor(
    private readonly machine: Machine,
    private readonly db: Database,
    private readonly files: FileReadTracker,
    private readonly scanner: SecretScanner,
  ) {
    this.folder = CacheFolder.of(machine);
  }

  /** Runs `work` with what was parsed before for this folder or file. */
  parsingFor<Result>(scope: string, work: () => Result): Result {
    if (!this.folder) return work();
    const results = this.scopes.get(scope) ?? this.scopes.set(scope, new CachedParseResults(this.folder, scope));
    this.saveLater(results);
    try {
      return withParseResults(results, work);
    } catch (error) {
      // Work that was broken off may have parsed a text without coming to see that it is secret.
      this.unsaved.delete(results);
      this.scopes.set(scope, new CachedParseResults(this.folder, scope));
      throw error;
    }
  }

  async readingSources<Result>(read: () => Promise<Result>, use: (result: Result) => void): Promise<void> {
    const sources = { seen: new FileDependencies(), revision: databaseChangeStamp(this.db) };
    use(await this.files.collect(sources.seen, read));
    this.sources = sources;
  }

  recall(question: unknown): string | undefined {
    const kept = this.folder && readCachedAnswer(this.folder, question, this.machine);
    return kept && kept.store === storeFingerprint(this.db.$client) ? kept.text : undefined;
  }

  /** Runs `work`, and keeps the text that `asText` makes of its result. Without a text, nothing is kept. */
  keeping<Result>(question: unknown, work: () => Result, asText: (result: Result) => string | undefined): Result {
    const { folder, sources, machine } = this;
    if (!folder) return work();
    const from = machine.now().getTime();
    const seen = new FileDependencies();
    seen.merge(sources.seen);
    const result = this.files.track(work, seen);
    const store = storeFingerprint(this.db.$client);
    // After a write meanwhile, the fingerprint may be of another store than the one that the work read.
    if (databaseChangeStamp(this.db) !== sources.revision) return result;
    this.saveLater(() => {
      const text = asText(result);
      if (text !== undefined && !this.scanner.holdsSecretValue(text))
        writeCachedAnswer(folder, question, { text, store }, { seen, from, env: machine.env });
    });
    return result;
  }

  /** It may run in the middle of a session, which no failure here must end. */
  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const holdsSecret = (text: string) => this.scanner.findSecrets(text).length > 0;
    for (const one of this.unsaved) attempt(typeof one === 'function' ? one : () => one.save(holdsSecret));
    this.unsaved.clear();
  }

  private saveLater(one: CachedParseResults | (() => void)): void {
    this.unsaved.add(one);
    this.timer ??= setTimeout(() => this.save(), SAVE_AFTER_MS).unref();
  }
}
