import type { Failure, Launch } from '@bindery/schema';
import { setTimeout as sleep } from 'node:timers/promises';
import { userErrorFromSystemError } from '../../db/errors';
import { type LaunchRow, updateLaunch } from '../../db/launches';
import { isTemporaryStoreError, WriteQueue } from '../../db/write-queue';
import { errorMessage } from '../../system/user-error';
import { removeRunFolder } from '../../system/run-folder';
import type { AppForLaunches } from '../app';
import { closeLaunchRecord } from './lifecycle';
import type { PreparedLaunch } from './prepared';
import { launchFromRow, requireLaunch } from './records';
import { removeUnusedOnDemandTexts, runDirOf } from './run-files';
import { keepUnsavedOutcome, type LaunchOutcome, removeUnsavedOutcome } from './unsaved-outcome';

/** How long an answer waits for a store that is locked or full. */
const PATIENCE_MS = 3000;
const POLL_MS = 5;

/** Keeps a running launch's record. An answer has been paid for, so no fault of the store may cost it. */
export class LaunchRecordWriter {
  readonly queue: WriteQueue;
  private changes: Partial<LaunchRow> = {};

  constructor(
    private readonly app: AppForLaunches,
    readonly id: string,
    private readonly release: PreparedLaunch['release'],
  ) {
    this.queue = new WriteQueue(app.db);
  }

  update(changes: Partial<LaunchRow>): void {
    this.changes = { ...this.changes, ...changes };
    this.queue.add(() => updateLaunch(this.app.db, this.id, changes));
  }

  /** Gives back what the launch was lent. If the record cannot be closed yet, `isSaved` is false and that goes on. */
  async close(ending: LaunchOutcome, lastSeq?: number): Promise<{ launch: Launch; isSaved: boolean }> {
    const { app, id, queue } = this;
    const outcome = { ...this.changes, ...ending, endedAt: app.machine.now().toISOString() };
    let released: Failure[] | undefined;
    removeRunFolder(runDirOf(app, id));
    queue.add(async () => {
      released ??= await this.releaseOrSayWhyNot();
      closeLaunchRecord(app, id, { ...outcome, notices: [...(outcome.notices ?? []), ...released] }, lastSeq);
      removeUnsavedOutcome(app, id);
      removeUnusedOnDemandTexts(app);
    });
    const deadline = performance.now() + PATIENCE_MS;
    while (!queue.isEmpty && !(queue.obstacle && performance.now() > deadline)) await sleep(POLL_MS);
    const row = requireLaunch(app, id);
    if (row.status !== 'running') return { launch: launchFromRow(row), isSaved: true };
    keepUnsavedOutcome(app, id, outcome);
    const notices = [...(outcome.notices ?? []), this.unsavedNotice()];
    return { launch: launchFromRow({ ...row, ...outcome, notices }), isSaved: false };
  }

  private async releaseOrSayWhyNot(): Promise<Failure[]> {
    try {
      return await this.release(this.id);
    } catch (error) {
      if (isTemporaryStoreError(error)) throw error;
      return [
        {
          code: 'release-failed',
          message: `Cleaning up after the launch failed: ${errorMessage(error)}`,
          fix: 'Run "bindery doctor".',
        },
      ];
    }
  }

  private unsavedNotice(): Failure {
    const cause = userErrorFromSystemError(this.queue.obstacle, this.app.db.$client.name);
    return {
      code: 'record-unsaved',
      message: `The launch has ended, but its record could not be closed yet. ${cause?.message ?? ''}`.trim(),
      fix: 'Once the store can be written, the server or the next launch closes it.',
    };
  }
}
