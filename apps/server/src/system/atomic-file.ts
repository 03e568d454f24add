// Replaces a single file. The `atomically` library is not used, for two faults seen in version 2.1.1: when
// the disk fills up it puts the cut-off text in the file's place without an error, and once it is imported each SIGINT
// arrives twice.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from './host';
import { errorCode } from './user-error';

/** The calls that change files. Tests pass ones that fail. */
export type FileWriteCalls = Pick<typeof fs, 'mkdirSync' | 'renameSync' | 'rmSync' | 'writeFileSync'>;

/** Writes a file that must not exist yet, and flushes it to disk. A given `mode` is set exactly, whatever the umask. */
export function writeNewFile(
  path: string,
  data: string | Uint8Array,
  mode?: number,
  system: FileWriteCalls = fs,
): void {
  system.writeFileSync(path, data, { mode, flush: true, flag: 'wx' });
  if (mode !== undefined) fs.chmodSync(path, mode);
}

export function hasProcessEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** What a killed process left, which may include the journal that SQLite keeps beside a copy. */
export function removeAbandonedStagedFiles(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, pid] = /^\.bindery-staged-(\d+)-[\da-f]{16}(?:-journal)?$/.exec(name) ?? [];
    if (pid && hasProcessEnded(Number(pid))) fs.rmSync(join(folder, name), { force: true });
  }
}

/** Lets `fill` write a hidden file beside `path`, which then takes its place. A reader never sees a part of it. */
export function replaceFileAtomicallyWith(
  path: string,
  fill: (staged: string) => void,
  system: FileWriteCalls = fs,
): void {
  const staged = join(dirname(path), `.bindery-staged-${process.pid}-${randomBytes(8).toString('hex')}`);
  system.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  attempt(() => removeAbandonedStagedFiles(dirname(path)));
  try {
    fill(staged);
    system.renameSync(staged, path);
  } catch (error) {
    if (fs.existsSync(staged)) fs.rmSync(staged);
    throw error;
  }
}

/** Without a `mode`, the file keeps the one it has. A link at `path` is replaced, so follow it first if it is to stay. */
export function replaceFileAtomically(
  path: string,
  data: string | Uint8Array,
  mode = fs.statSync(path, { throwIfNoEntry: false })?.mode,
  system: FileWriteCalls = fs,
): void {
  replaceFileAtomicallyWith(path, (staged) => writeNewFile(staged, data, mode, system), system);
}
