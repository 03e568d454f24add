import { type App, MAY_GUESS_PROJECT, type ProjectOrFolderRequest, resolveProject } from '../../core';
import { SYNC_HOST_IDS, type SyncStatus } from './schema';
import { readSyncState, syncStateFolder } from './state';
import { SyncJournal } from './transaction';

export function readSyncStatus(app: App, place: ProjectOrFolderRequest): SyncStatus {
  const { id: project, root } = resolveProject(app, place, MAY_GUESS_PROJECT);
  const folder = syncStateFolder(app, root);
  app.files.watch(folder);
  const state = readSyncState(app, root);
  return {
    project,
    root,
    hosts: SYNC_HOST_IDS.flatMap((id) => (state[id] ? { id, profile: state[id].profile } : [])),
    restorable: new SyncJournal(folder).numbers().length,
  };
}
