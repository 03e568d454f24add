import type { FileStat, Host, ReadFailure } from '@bindery/engine';
import { existsSync, opendirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { readBytes } from './file-lines';
import type { Machine } from './machine';
import { errorCode } from './user-error';

const MISSING: ReadFailure = { problem: 'missing', detail: 'does not exist' };
const CAUSES: Record<string, string> = { EACCES: 'may not be read by this user', ELOOP: 'is a loop of links' };

/** Undefined if `action` throws. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function kindOf(stats: Stats): FileStat['kind'] {
  if (stats.isFile()) return 'file';
  return stats.isDirectory() ? 'directory' : 'other';
}

export function statFile(path: string): FileStat | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return undefined;
  return { kind: kindOf(stats), size: stats.size, executable: (stats.mode & 0o111) !== 0, modifiedAt: stats.mtimeMs };
}

// The error for a missing file costs much more than asking first.
export const realPathOf = (path: string): string | undefined =>
  existsSync(path) ? attempt(() => realpathSync.native(path)) : undefined;

export function readFileUpTo(path: string, maxBytes: number): Uint8Array | ReadFailure {
  const unreadable = (detail: string): ReadFailure => ({ problem: 'unreadable', detail });
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return MISSING;
    // Opening a FIFO would block for ever.
    if (!stats.isFile()) return unreadable(stats.isDirectory() ? 'is a folder, not a file' : 'is not a regular file');
    if (stats.size > maxBytes) return unreadable(`is larger than ${maxBytes / 1024 / 1024} MiB`);
    return readFileSync(path);
  } catch (error) {
    const code = errorCode(error) ?? 'unknown';
    return code === 'ENOTDIR' ? MISSING : unreadable(CAUSES[code] ?? `cannot be read (${code})`);
  }
}

function readStart(path: string, length: number): Uint8Array | undefined {
  return statFile(path)?.kind === 'file' ? attempt(() => readBytes(path, 0, length)) : undefined;
}

// readdirSync would sort the names.
function list(path: string): string[] {
  const directory = statFile(path)?.kind === 'directory' ? attempt(() => opendirSync(path)) : undefined;
  const names: string[] = [];
  for (let entry = directory?.readSync(); entry; entry = directory?.readSync()) names.push(entry.name);
  directory?.closeSync();
  return names;
}

/** Changes whenever the file does. */
export function statSignature(path: string): string {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'none';
}

const CLOCK_TICK_MS = 20;
/** Some file systems keep whole seconds, and FAT even ones. */
const COARSE_TICK_MS = 2000 + CLOCK_TICK_MS;

/** File times are coarse, so a file that has only just changed may change again and keep its signature. */
export function wasFileJustModified(signature: string): boolean {
  const changedAt = Number(signature.split(':')[3]);
  return Math.abs(Date.now() - changedAt) < (changedAt % 1000 ? CLOCK_TICK_MS : COARSE_TICK_MS);
}

export const createFileSystemHost = ({ home, env }: Machine, findSecrets: Host['findSecrets']): Host => ({
  home,
  env,
  platform: process.platform,
  node: process.execPath,
  stat: statFile,
  read: readFileUpTo,
  readStart,
  realpath: realPathOf,
  list,
  findSecrets,
});
