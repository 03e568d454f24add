import {
  decodeText,
  findSecretsInFile,
  followLinks,
  type Host,
  isInside,
  lineFinder,
  OwnFiles,
  walkFiles,
  withTilde,
} from '@bindery/engine';
import type { Fault } from '@bindery/schema';
import { join, relative } from 'node:path';
import type { CompiledView } from '../../core';
import { UserError } from '../../system/user-error';
import { MAX_BUNDLE_FILES } from './format';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Collects the files of an export in memory, with notes on what was left out and any secrets that were found. */
export class BundleFileCollector {
  readonly files = new Map<string, { readonly data: Uint8Array | string; readonly executable?: boolean }>();
  readonly notes: string[] = [];
  readonly secrets: Fault[] = [];

  constructor(
    readonly host: Host,
    private readonly compiled: CompiledView,
  ) {}

  addJson(name: string, value: unknown): void {
    this.files.set(name, { data: `${JSON.stringify(value, null, 2)}\n` });
  }

  private shown(path: string): string {
    return withTilde(path, this.host.home);
  }

  /**
   * Whether a repository or a bundle named this folder. The user's approval then covered only its documents, while a
   * copy would take every file.
   */
  private isFromOthers(source: string): boolean {
    const { view, catalog } = this.compiled;
    return view.items.some(({ key, path }) => path === source && catalog.byKey.get(key)?.origin.layer !== 'user');
  }

  /** Hidden files, and links that lead out of a folder, are where secrets tend to be. */
  copy(source: string, target: string): void {
    const { host } = this;
    const isFolder = host.stat(source)?.kind === 'directory';
    const found = isFolder ? walkFiles(host, source, () => true, MAX_BUNDLE_FILES + 1) : [source];
    if (found.length > MAX_BUNDLE_FILES)
      throw new UserError('conflict', {
        code: 'projection-too-large',
        message: `${this.shown(source)} has more than ${MAX_BUNDLE_FILES} files.`,
        fix: 'Exclude it in the Profile.',
      });
    const bounds = followLinks(host, source);
    const own = isFolder && this.isFromOthers(source) ? new OwnFiles(host, source) : undefined;
    const read = (file: string) => {
      if (!isInside(host.realpath(file) ?? '', bounds)) return { detail: 'is a link that leads elsewhere' };
      return own && !own.has(file) ? { detail: 'is hidden or not tracked by git' } : host.read(file, MAX_FILE_BYTES);
    };
    for (const file of found) {
      const data = read(file);
      if (!(data instanceof Uint8Array)) {
        this.notes.push(`${this.shown(file)} ${data.detail}, and is left out.`);
        continue;
      }
      const decoded = decodeText(data);
      const text = typeof decoded === 'string' ? decoded : Buffer.from(data).toString('latin1');
      const lineOf = lineFinder(text);
      for (const { start, rule } of findSecretsInFile(host, file, text))
        this.secrets.push({
          code: 'secret-found',
          message: `${this.shown(file)}:${lineOf(start)} seems to hold a secret (${rule}).`,
          fix: 'Remove it, or exclude that entry in the Profile.',
        });
      this.files.set(join(target, relative(source, file)), { data, executable: host.stat(file)?.executable });
    }
  }
}
