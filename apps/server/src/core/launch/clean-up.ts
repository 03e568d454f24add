import { launchById, runningLaunches } from '../../db/launches';
import { removeAbandonedStagedFiles } from '../../system/atomic-file';
import { attempt } from '../../system/host';
import { isProcessAlive } from '../../system/process-table';
import { endProcessTree } from '../../system/process-tree';
import { removeRunFolder } from '../../system/run-folder';
import { removeAbandonedScratchFolders } from '../../system/scratch-folders';
import type { App, AppWithStore } from '../app';
import { closeLaunchRecord } from './lifecycle';
import { removeUnusedOnDemandTexts, runDirOf, runFoldersRoot } from './run-files';
import { type LaunchOutcome, readUnsavedOutcome, removeOutcomesOfClosedRecords } from './unsaved-outcome';

const LOST = {
  code: 'lost',
  message: 'The Bindery process that ran this launch was killed.',
  fix: 'Resume the launch.',
};

/** Closes the records whose Bindery process is gone, ends what they left running, and removes their stray files. */
export async function cleanUpAbandonedLaunches(app: AppWithStore): Promise<void> {
  const orphans = runningLaunches(app.db).filter(({ owner }) => !isProcessAlive(owner));
  // What a user's own session left running, such as an editor, is not Bindery's to end.
  await Promise.all(
    orphans
      .filter(({ id }) => !readUnsavedOutcome(app, id))
      .map(({ id, leader, details }) => endProcessTree(leader ?? undefined, details?.via ? undefined : id)),
  );
  for (const { id, details } of orphans) {
    const unfinished: LaunchOutcome = details?.cancelRequestedAt
      ? { status: 'cancelled' }
      : { status: 'lost', error: LOST };
    closeLaunchRecord(app, id, readUnsavedOutcome(app, id) ?? unfinished);
  }
  removeOutcomesOfClosedRecords(app);
  for (const id of app.host.list(runFoldersRoot(app)))
    if (launchById(app.db, id)?.status !== 'running') removeRunFolder(runDirOf(app, id));
  removeAbandonedScratchFolders(app.stateDir);
  attempt(() => removeAbandonedStagedFiles(app.stateDir));
  removeUnusedOnDemandTexts(app);
}

/** Clears away what killed processes left behind, and what has expired. */
export async function cleanUpAbandonedAndExpired(app: App): Promise<void> {
  await cleanUpAbandonedLaunches(app);
  for (const hook of app.hooks) await hook.cleanUp?.(app);
}
