// Folders that one process uses and no record names. Each is listed under its process's id, so that a kill cannot hide it.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readlinkSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { hasProcessEnded } from './atomic-file';
import { attempt } from './host';
import { removeRunFolder } from './run-folder';

/** Apart from the run folders of records, among which one without a record is cleared away. */
const listingOf = (stateDir: string) => join(stateDir, 'unrecorded-runs');

/** The entry goes last, so this can itself be killed. */
function removeWithTarget(entry: string): void {
  const target = attempt(() => readlinkSync(entry));
  if (target?.endsWith(`-${basename(entry)}`)) removeRunFolder(target);
  removeRunFolder(entry);
}

export function removeAbandonedScratchFolders(stateDir: string): void {
  for (const name of attempt(() => readdirSync(listingOf(stateDir))) ?? []) {
    const [, pid] = /^(\d+)-[\da-f]{16}$/.exec(name) ?? [];
    if (pid && hasProcessEnded(Number(pid))) attempt(() => removeWithTarget(join(listingOf(stateDir), name)));
  }
}

/** The caller makes the folder and removes it. */
export function newScratchFolderPath(stateDir: string): string {
  removeAbandonedScratchFolders(stateDir);
  return join(listingOf(stateDir), `${process.pid}-${randomBytes(8).toString('hex')}`);
}

/** Makes a folder outside the user's home, and lists it by a link. */
export function makeTemporaryFolder(stateDir: string, prefix: string): { path: string; remove: () => void } {
  const entry = newScratchFolderPath(stateDir);
  const path = join(realpathSync(tmpdir()), `${prefix}-${basename(entry)}`);
  mkdirSync(listingOf(stateDir), { recursive: true, mode: 0o700 });
  symlinkSync(path, entry);
  mkdirSync(path, { mode: 0o700 });
  return { path, remove: () => removeWithTarget(entry) };
}
