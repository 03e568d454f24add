import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { transactionFiles } from '../../db/transaction-files';
import { type FileWrite, foldersMissingFor } from '../../system/file-journal';
import { checksumOf, type JournaledFileStep, readFileIfPresent, undoFileSteps } from '../../system/file-steps';
import { errorMessage, UserError } from '../../system/user-error';

/** One file's change, by its real path. Undefined bytes mean that there is no file. */
export interface FileChange {
  readonly path: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

export interface SyncJournalFile {
  readonly files: { path: string; before?: string; after?: string; mode?: number }[];
  /** Folders that the change made, outermost first. */
  readonly folders: string[];
  /** Those that it was for. An earlier release did not record them. */
  readonly hosts?: readonly string[];
}

const encode = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString('base64');
const decode = (text: string | undefined) => (text === undefined ? undefined : Buffer.from(text, 'base64'));

function hasContent(path: string, content: string | undefined): boolean {
  try {
    return encode(readFileIfPresent(path)) === content;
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

function requireUntouched(files: SyncJournalFile['files']): void {
  const edited = files.find(({ path, before }) => isRedirected(path) || !hasContent(path, before));
  if (edited) throw new Error(`${edited.path} has been edited in the meantime`);
}

/** `backup` is one more file of the change, so it can never disagree with the others. */
function apply(files: SyncJournalFile['files'], backup: FileWrite): void {
  try {
    // Also before the change begins, or undoing it could take someone's edit for a part of it.
    requireUntouched(files);
    const writes = files.map(({ path, after, mode }) => ({ path, data: decode(after), mode }));
    transactionFiles().write([backup, ...writes], () => requireUntouched(files));
  } catch (error) {
    throw new UserError('conflict', {
      code: 'sync-failed',
      message: `No file was changed: ${errorMessage(error)}.`,
      fix: 'Mend that, and try again.',
    });
  }
}

/** Each change is kept in a numbered file, which is its backup. To change anything, the caller holds the lock. */
export class SyncJournal {
  constructor(private readonly folder: string) {}

  commit(changes: readonly FileChange[], hosts?: readonly string[]): void {
    const files = changes.map(({ path, before, after }) => ({
      path,
      before: encode(before),
      after: encode(after),
      mode: fs.statSync(path, { throwIfNoEntry: false })?.mode,
    }));
    const journal: SyncJournalFile = { files, folders: foldersMissingFor(files.map(({ path }) => path)), hosts };
    const path = join(this.folder, `${(this.numbers().at(-1) ?? 0) + 1}.json`);
    apply(files, { path, data: JSON.stringify(journal), mode: 0o600, folderMode: 0o700 });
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
    // A file may be back already: by hand.
    const files = last.journal.files
      .filter(({ path, before }) => !hasContent(path, before))
      .map((file) => {
        const { before, after } = adjust({ path: file.path, before: decode(file.after), after: decode(file.before) });
        // A host may have made the file private since, for a login that it keeps there.
        const mode = encode(before) === file.after ? file.mode : fs.statSync(file.path).mode;
        return { path: file.path, before: encode(before), after: encode(after), mode };
      });
    apply(files, { path: last.path, data: undefined });
    for (const folder of last.journal.folders.toReversed()) transactionFiles().removeFolderIfEmpty(folder);
  }

  /** Undoes a change in which an earlier release was killed. That kept its journal here until the change was whole. */
  recover(): void {
    const pending = join(this.folder, 'pending.json');
    if (!fs.existsSync(pending)) return;
    const { files, folders } = JSON.parse(fs.readFileSync(pending, 'utf8')) as SyncJournalFile;
    undoFileSteps([
      ...folders.map((path): JournaledFileStep => ({ kind: 'make-folder', path })),
      ...files.map((file): JournaledFileStep => {
        const after = decode(file.after);
        return { ...file, kind: 'write', after: after && checksumOf(after) };
      }),
    ]);
    fs.rmSync(pending);
  }

  /** Of the commits that can be undone, oldest first. */
  numbers(): number[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names.flatMap((name) => (/^\d+\.json$/.test(name) ? parseInt(name) : [])).sort((a, b) => a - b);
  }

  private last(): { number: number; path: string; journal: SyncJournalFile } | undefined {
    const number = this.numbers().at(-1);
    const path = join(this.folder, `${number}.json`);
    return number === undefined
      ? undefined
      : { number, path, journal: JSON.parse(fs.readFileSync(path, 'utf8')) as SyncJournalFile };
  }
}
