import { hashOf } from '@bindery/engine';
import type { App } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { UserError } from '../../system/user-error';
import { syncStateFolder } from './state';
import { type FileChange, SyncJournal } from './transaction';

// The database's write lock keeps other processes out, and is released even by a crash.
export const withSyncLock = <Result>(
  app: Pick<App, 'db' | 'host' | 'stateDir'>,
  root: string,
  change: (history: SyncJournal) => Result,
): Result =>
  inWriteTransaction(app.db, () => {
    const history = new SyncJournal(syncStateFolder(app, root));
    history.recover();
    return change(history);
  });

const encode = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString('base64');

/** Stands for a preview. `about` is what else it depends on, beside the files. */
export const hashOfPreviewedChanges = (about: unknown, changes: readonly FileChange[]): string =>
  hashOf(JSON.stringify([about, changes.map(({ path, before, after }) => [path, encode(before), encode(after)])]), 32);

export function throwIfChangedSincePreview(previewed: string | undefined, current: string): void {
  if (previewed !== undefined && previewed !== current)
    throw new UserError('conflict', {
      code: 'sync-changed',
      field: 'hash',
      message: 'No file was changed, because the preview is out of date.',
      fix: 'Read the new preview, and try again.',
    });
}
