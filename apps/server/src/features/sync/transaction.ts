import { hashOf } from '@bindery/engine';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { type FileWriteCalls, replaceFileAtomically, writeNewFile } from '../../system/atomic-file';
import { errorCode, errorMessage, UserError } from '../../system/user-error';

/** One file's change, by its real path. Undefined bytes mean that there is no file. */
export interface FileChange {
  readonly path: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

interface Journal {
  readonly files: { path: string; before?: string; after?: string; mode?: number }[];
  /** Folders that the change made, outermost first. */
  readonly folders: string[];
  /** Those that it was for. An earlier release did not record them. */
  readonly hosts?: readonly string[];
}

const encode = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString('base64');
const decode = (text: string | undefined) => (text === undefined ? undefined : Buffer.from(text, 'base64'));
/** Derived from the path, so that recovery after a crash can find and remove it. */
const stagedPath = (path: string) => join(dirname(path), `.bindery-staged-${hashOf(path, 16)}`);

function contentOf(path: string): string | undefined {
  try {
    return encode(fs.readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function hasContent(path: string, content: string | undefined): boolean {
  try {
    return contentOf(path) === content;
  } catch {
    return false;
  }
}

/** A change records real paths, so any link that is now on one was put there afterwards. */
function isRedirected(path: string): boolean {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return isRedirected(dirname(path));
  return !fs.existsSync(path) || fs.realpathSync(path) !== path;
}

/** Whether the file is as a change expects to find it. */
export const isFileUnchangedSincePlan = ({ path, before }: Pick<FileChange, 'path' | 'before'>): boolean =>
  hasContent(path, encode(before)) && !isRedirected(path);

function requireUntouched({ files }: Journal): void {
  const edited = files.find(({ path, before }) => isRedirected(path) || !hasContent(path, before));
  if (edited) throw new Error(`${edited.path} has been edited in the meantime`);
}

function removeIfEmpty(folders: readonly string[]): void {
  for (const folder of folders.toReversed())
    if (fs.existsSync(folder) && !fs.readdirSync(folder).length) fs.rmdirSync(folder);
}

/**
 * All files change or none. Each change is kept as a journal, which is also the backup: `pending` while it is
 * under way, so that a crash can be undone, and then numbered. The caller holds the lock.
 */
export class SyncJournal {
  private readonly pending: string;

  constructor(
    private readonly folder: string,
    private readonly system: FileWriteCalls = fs,
  ) {
    this.pending = join(folder, 'pending.json');
  }

  commit(changes: readonly FileChange[], hosts?: readonly string[]): void {
    const files = changes.map(({ path, before, after }) => ({
      path,
      before: encode(before),
      after: encode(after),
      mode: fs.statSync(path, { throwIfNoEntry: false })?.mode,
    }));
    const missing = (folder: string): string[] => (fs.existsSync(folder) ? [] : [...missing(dirname(folder)), folder]);
    const folders = [...new Set(changes.flatMap(({ path }) => missing(dirname(path))))];
    this.apply({ files, folders, hosts }, () =>
      this.system.renameSync(this.pending, join(this.folder, `${(this.numbers().at(-1) ?? 0) + 1}.json`)),
    );
  }

  /** The changes that would undo the last commit. */
  undoOfLast(): { number: number; hosts?: readonly string[]; changes: FileChange[] } | undefined {
    const last = this.last();
    if (!last) return undefined;
    const { files, hosts } = last.journal;
    const changes = files.map(({ path, before, after }) => ({ path, before: decode(after), after: decode(before) }));
    return { number: last.number, hosts, changes };
  }

  /** `adjust` may replace the undoing of a file that has changed since. */
  restore(adjust = (undo: FileChange) => undo): void {
    const last = this.last();
    if (!last) return;
    // A file may be back already: by hand, or by a restore that was killed at its very end.
    const files = last.journal.files
      .filter(({ path, before }) => !hasContent(path, before))
      .map((file) => {
        const { before, after } = adjust({ path: file.path, before: decode(file.after), after: decode(file.before) });
        // A host may have made the file private since, for a login that it keeps there.
        const mode = encode(before) === file.after ? file.mode : fs.statSync(file.path).mode;
        return { path: file.path, before: encode(before), after: encode(after), mode };
      });
    this.apply({ files, folders: [] }, () => this.system.rmSync(this.pending));
    fs.rmSync(last.path);
    removeIfEmpty(last.journal.folders);
  }

  /** Undoes a change that failed or was killed half way. A file that is neither old nor new is someone's edit, and stays. */
  recover(): void {
    if (!fs.existsSync(this.pending)) return;
    const { files, folders } = JSON.parse(fs.readFileSync(this.pending, 'utf8')) as Journal;
    for (const { path, before, after, mode } of files) {
      fs.rmSync(stagedPath(path), { force: true });
      if (!hasContent(path, after) || before === after) continue;
      const bytes = decode(before);
      if (bytes) writeNewFile(stagedPath(path), bytes, mode);
      if (bytes) fs.renameSync(stagedPath(path), path);
      else fs.rmSync(path);
    }
    removeIfEmpty(folders);
    fs.rmSync(this.pending);
  }

  private apply(journal: Journal, finish: () => void): void {
    const { system } = this;
    try {
      // Also before the journal exists, or recovery could take someone's edit for part of this change.
      requireUntouched(journal);
      replaceFileAtomically(this.pending, JSON.stringify(journal), 0o600, system);
      for (const { path, after, mode } of journal.files) {
        if (after === undefined) continue;
        system.mkdirSync(dirname(path), { recursive: true });
        writeNewFile(stagedPath(path), Buffer.from(after, 'base64'), mode, system);
      }
      requireUntouched(journal);
      for (const { path, after } of journal.files)
        if (after === undefined) system.rmSync(path);
        else system.renameSync(stagedPath(path), path);
      finish();
    } catch (error) {
      this.recover();
      throw new UserError('conflict', {
        code: 'sync-failed',
        message: `No file was changed: ${errorMessage(error)}.`,
        fix: 'Mend that, and try again.',
      });
    }
  }

  /** Of the commits that can be undone, oldest first. */
  numbers(): number[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names.flatMap((name) => (/^\d+\.json$/.test(name) ? parseInt(name) : [])).sort((a, b) => a - b);
  }

  private last(): { number: number; path: string; journal: Journal } | undefined {
    const number = this.numbers().at(-1);
    const path = join(this.folder, `${number}.json`);
    return number === undefined
      ? undefined
      : { number, path, journal: JSON.parse(fs.readFileSync(path, 'utf8')) as Journal };
  }
}
