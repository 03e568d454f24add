import type { Launch } from '@bindery/schema';
import { setTimeout as sleep } from 'node:timers/promises';
import { updateLaunch } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { isProcessAlive } from '../../system/process-table';
import { sendSignal } from '../../system/process-tree';
import { UserError } from '../../system/user-error';
import type { AppForLaunches } from '../app';
import { cleanUpAbandonedLaunches } from './clean-up';
import { launchFromRow, requireLaunch } from './records';

const OWNER_WAIT_MS = 6000;

/**
 * A signal names no launch, so an owner that runs several reads here which one is meant. And if the owner is killed
 * before it has closed the record, the launch still counts as cancelled.
 */
export function noteCancelRequest(app: Pick<AppForLaunches, 'db' | 'machine'>, id: string): void {
  inWriteTransaction(app.db, () => {
    const { details } = requireLaunch(app, id);
    updateLaunch(app.db, id, { details: { ...details, cancelRequestedAt: app.machine.now().toISOString() } });
  });
}

/** Resolves once the launch has ended. One that a terminal runs is asked to end through its own Bindery process. */
export async function cancelLaunch(app: AppForLaunches, id: string): Promise<Launch> {
  const { status, owner } = requireLaunch(app, id);
  if (status !== 'running' && status !== 'cancelled')
    throw new UserError('conflict', {
      code: 'launch-ended',
      message: `Launch ${id} has already ended: ${status}.`,
      fix: 'There is nothing to cancel.',
    });
  const isRunning = () => requireLaunch(app, id).status === 'running';
  if (!(await app.runs.stop(id, { status: 'cancelled', error: null })) && isRunning()) {
    if (isProcessAlive(owner) && parseInt(owner) !== process.pid) {
      noteCancelRequest(app, id);
      // SIGCONT, since the user may have suspended it.
      for (const name of ['SIGTERM', 'SIGCONT'] as const) sendSignal(parseInt(owner), name);
    }
    for (let waited = 0; waited < OWNER_WAIT_MS && isRunning() && isProcessAlive(owner); waited += 100)
      await sleep(100);
    await cleanUpAbandonedLaunches(app);
  }
  return launchFromRow(requireLaunch(app, id));
}
