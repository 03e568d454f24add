import type { App } from '../../core';
import { UserError } from '../../system/user-error';
import { describeFileChange } from './describe';
import { hashOfPreviewedChanges, throwIfChangedSincePreview, withSyncLock } from './lock';
import { SYNC_HOST_IDS, type SyncRequest, type SyncResult } from './schema';
import { syncStateFolder, syncStatePath } from './state';
import { type FileChange, isFileUnchangedSincePlan, SyncJournal } from './transaction';
import { undoKeepingLaterEdits } from './undo';

const EDITED = 'it has been edited since the sync, so move that edit away first';

function previewRestore(app: App, root: string, history: SyncJournal, named: readonly string[]): SyncResult {
  app.files.watch(syncStateFolder(app, root));
  const last = history.undoOfLast();
  if (!last)
    throw new UserError('not-found', {
      code: 'sync-unknown',
      message: 'Nothing has been synced here, so there is nothing to restore.',
      fix: 'Run it in the folder that was synced, or add --project.',
    });
  const hosts = SYNC_HOST_IDS.filter((id) => last.hosts?.includes(id));
  if (hosts.length && named.length && !hosts.some((id) => named.includes(id)))
    throw new UserError('conflict', {
      code: 'sync-conflict',
      field: 'hosts',
      message: `The last sync here was for ${hosts.join(', ')}, not for ${named.join(', ')}.`,
      fix: 'Syncs are undone newest first. Name no host to undo that one.',
    });
  const changes = last.changes
    .filter(({ path }) => path !== syncStatePath(app, root))
    .map((undo): FileChange & { refusal?: string } => {
      app.files.watch(undo.path);
      if (isFileUnchangedSincePlan({ path: undo.path, before: undo.after })) return { ...undo, before: undo.after };
      const adjusted = undoKeepingLaterEdits(app, root, undo);
      return isFileUnchangedSincePlan(adjusted) ? adjusted : { ...undo, after: undo.before, refusal: EDITED };
    });
  return {
    root,
    hosts,
    written: false,
    current: false,
    hash: hashOfPreviewedChanges([root, last.number], changes),
    files: changes.map((change) => describeFileChange(app, root, change)),
    notes: [],
  };
}

/** Undoes the last sync in a folder, or says what that would do. */
export function restoreLastSync(app: App, root: string, { hosts = [], write, hash }: SyncRequest): SyncResult {
  if (!write) return previewRestore(app, root, new SyncJournal(syncStateFolder(app, root)), hosts);
  // Looked at under the lock, so that no other sync can become the last one in between.
  return withSyncLock(app, root, (history) => {
    const preview = previewRestore(app, root, history, hosts);
    throwIfChangedSincePreview(hash, preview.hash);
    history.restore((undo) => undoKeepingLaterEdits(app, root, undo));
    return { ...preview, written: true };
  });
}
