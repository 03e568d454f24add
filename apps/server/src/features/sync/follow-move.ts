import { isInside, readText } from '@bindery/engine';
import { renameSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { App, ProjectMove } from '../../core';
import { replaceFileAtomically } from '../../system/atomic-file';
import { attempt } from '../../system/host';
import { UserError } from '../../system/user-error';
import { withSyncLock } from './lock';
import { parseSyncState, readSyncState, type SyncState, syncStateFolder, syncStatePath } from './state';
import { type SyncJournalFile, SyncJournal } from './transaction';

type Context = Pick<App, 'db' | 'host' | 'stateDir'>;

/** Inside the old folder: what will replace the new one, while it is being written and once it is complete. */
const DRAFT = 'moving';
const READY = 'moved';
const PENDING = 'pending.json';

function mergeStates(older: SyncState, newer: SyncState): string {
  const merged = Object.entries(newer).map(([id, state]) => {
    const servers = { ...older[id]?.servers, ...state.servers };
    return [id, { ...older[id], ...state, servers }] as const;
  });
  return JSON.stringify({ ...older, ...Object.fromEntries(merged) });
}

/** The old folder's journals with today's paths, and after them those of any sync at the new place. */
function writeMergedFolder(app: Context, from: string, to: string, draft: string): void {
  const [old, current] = [syncStateFolder(app, from), syncStateFolder(app, to)];
  const statePath = syncStatePath(app, to);
  const oldState = readSyncState(app, from);
  const moved = (path: string) => {
    if (isInside(path, old)) return join(current, relative(old, path));
    return isInside(path, from) ? join(to, relative(from, path)) : path;
  };
  const write = (name: string, text: string) => replaceFileAtomically(join(draft, name), text, 0o600);

  function copyJournal(folder: string, name: string, newName: string, under: SyncState): void {
    const path = join(folder, name);
    const text = readText(app.host, path, Infinity);
    const journal = typeof text === 'string' ? attempt(() => JSON.parse(text) as SyncJournalFile) : undefined;
    if (!journal?.files)
      throw new UserError('conflict', {
        code: 'sync-failed',
        message: `The backup ${path} cannot be read, so the project was not relinked.`,
        fix: 'Repair that file or move it away, and relink again.',
      });
    // A restore compares bytes, so each recorded version of the state is rewritten as the file itself is.
    const merged = (encoded = '') =>
      Buffer.from(mergeStates(under, parseSyncState(Buffer.from(encoded, 'base64').toString()))).toString('base64');
    const files = journal.files.map((file) => {
      const now = { ...file, path: moved(file.path) };
      return now.path === statePath ? { ...now, before: merged(file.before), after: merged(file.after) } : now;
    });
    write(newName, JSON.stringify({ ...journal, files, folders: journal.folders.map(moved) }));
  }

  let count = 0;
  for (const number of new SyncJournal(old).numbers()) copyJournal(old, `${number}.json`, `${++count}.json`, {});
  for (const number of new SyncJournal(current).numbers())
    copyJournal(current, `${number}.json`, `${++count}.json`, oldState);
  if (app.host.stat(join(old, PENDING))) copyJournal(old, PENDING, PENDING, {});
  write('state.json', mergeStates(oldState, readSyncState(app, to)));
}

/** One rename decides the move, and the steps after it can be repeated, so the next relink finishes one that was killed. */
function moveStateFolder(app: Context, from: string, to: string): void {
  const [old, current] = [syncStateFolder(app, from), syncStateFolder(app, to)];
  const remove = (path: string) => rmSync(path, { recursive: true, force: true });
  const [draft, ready] = [join(old, DRAFT), join(old, READY)];
  if (!app.host.stat(old)) return;
  if (!app.host.stat(ready) && app.host.list(old).length) {
    remove(draft);
    writeMergedFolder(app, from, to, draft);
    renameSync(draft, ready);
  }
  if (app.host.stat(ready)) {
    for (const name of app.host.list(old).filter((one) => one !== READY)) remove(join(old, name));
    remove(current);
    renameSync(ready, current);
  }
  remove(old);
}

/** Sync's state and backups are kept under a hash of the project's folder, and name its files by their whole paths. */
export function moveSyncState(app: Context, { from, to }: ProjectMove): void {
  for (const root of from) withSyncLock(app, to, () => moveStateFolder(app, root, to));
}
