import fs from 'node:fs';
import { dirname } from 'node:path';
import { type FileWriteCalls, writeNewFile } from './atomic-file';
import {
  checksumOf,
  type JournaledFileStep,
  isEmptyFolder,
  readFileIfPresent,
  stagedPathOf,
  undoFileSteps,
} from './file-steps';
import { attempt } from './host';
import { diskFullError, errorCode } from './user-error';

export interface FileWrite {
  /** A link here is replaced, so follow it first if it is to stay. */
  readonly path: string;
  /** Undefined removes the file. */
  readonly data: string | Uint8Array | undefined;
  /** Without one, the file keeps the mode that it has. */
  readonly mode?: number;
  /** For the folders that are made for it. */
  readonly folderMode?: number;
}

const missingFolders = (folder: string): string[] =>
  fs.existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder];

/** Those that writing these files would make, outermost first. */
export const foldersMissingFor = (paths: readonly string[]): string[] => [
  ...new Set(paths.flatMap((path) => missingFolders(dirname(path)))),
];

const folderStepsFor = (paths: readonly string[]) =>
  foldersMissingFor(paths).map((path): JournaledFileStep => ({ kind: 'make-folder', path }));

/** A line that was cut short holds steps that were never taken. */
export const readJournalSteps = (path: string): JournaledFileStep[] =>
  (readFileIfPresent(path)?.toString() ?? '')
    .split('\n')
    .flatMap((line) => attempt(() => JSON.parse(line) as JournaledFileStep[]) ?? []);

/** Changes files, and first notes on disk how to undo each step, so that another process can do that after a kill. */
export class FileJournal {
  private readonly steps: JournaledFileStep[] = [];
  private notedIn: string | undefined;

  constructor(
    private readonly choosePath: () => string,
    private readonly system: FileWriteCalls = fs,
  ) {}

  /** Undefined until there is a step to note. */
  get path(): string | undefined {
    return this.notedIn;
  }

  /**
   * Every file is staged before any is replaced, so a full disk is met while all are still as they were. `check` is
   * called in between, and throws to refuse the change.
   */
  write(writes: readonly FileWrite[], check?: () => void): void {
    const steps = writes.map(({ path, data }) => ({
      kind: 'write' as const,
      path,
      before: readFileIfPresent(path)?.toString('base64'),
      after: data === undefined ? undefined : checksumOf(data),
      mode: fs.statSync(path, { throwIfNoEntry: false })?.mode,
    }));
    const written = steps.filter(({ after }) => after).map(({ path }) => path);
    this.take([...folderStepsFor(written), ...steps], () => {
      for (const [index, { path, data, folderMode, mode = steps[index]?.mode }] of writes.entries()) {
        if (data === undefined) continue;
        this.system.mkdirSync(dirname(path), { recursive: true, mode: folderMode });
        fs.rmSync(stagedPathOf(path), { force: true });
        writeNewFile(stagedPathOf(path), data, mode, this.system);
      }
      check?.();
      for (const { path, data } of writes)
        if (data === undefined) this.system.rmSync(path, { force: true });
        else this.system.renameSync(stagedPathOf(path), path);
    });
  }

  /** Nothing may be at `to` yet. */
  move(path: string, to: string): void {
    this.take([...folderStepsFor([to]), { kind: 'move', path, to }], () => {
      this.system.mkdirSync(dirname(to), { recursive: true });
      this.system.renameSync(path, to);
    });
  }

  removeFolderIfEmpty(path: string): void {
    if (isEmptyFolder(path))
      this.take([{ kind: 'remove-folder', path, mode: fs.statSync(path).mode }], () => fs.rmdirSync(path));
  }

  /** If `work` throws, the steps that it took are undone. */
  undoingOnError<Result>(work: () => Result): Result {
    const start = this.steps.length;
    try {
      return work();
    } catch (error) {
      undoFileSteps(this.steps.splice(start));
      throw error;
    }
  }

  private take(steps: readonly JournaledFileStep[], act: () => void): void {
    const path = (this.notedIn ??= this.choosePath());
    try {
      this.system.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      this.system.writeFileSync(path, `\n${JSON.stringify(steps)}`, { flag: 'a', mode: 0o600, flush: true });
    } catch (error) {
      // The journal may be on another disk than the files, and an error of writing does not name its file.
      throw errorCode(error) === 'ENOSPC' ? diskFullError(dirname(dirname(path))) : error;
    }
    this.undoingOnError(() => {
      for (const step of steps) this.steps.push(step);
      act();
    });
  }
}
