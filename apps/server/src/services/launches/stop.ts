import type { Launch } from '@bindery/schema';
import { setTimeout as sleep } from 'node:timers/promises';
import { findLaunches, launchById } from '../../db/launches';
import { Refusal } from '../../refusal';
import { isAlive } from '../../system/process-table';
import { endProcessTree, signal } from '../../system/process-tree';
import { removeRunFolder } from '../../system/run-folder';
import type { App } from '../app';
import { closeRecord, recordOf, requireLaunch, runDirOf, runsDir } from './records';

const OWNER_WAIT_MS = 6000;
const LOST = {
  code: 'lost',
  message: 'The Bindery process that ran this launch was killed.',
  fix: 'Resume the launch.',
};

/** Closes the records whose Bindery process is gone, ends what they left running, and removes stray run folders. */
export async function recoverLaunches(app: App): Promise<void> {
  const orphans = findLaunches(app.db, { status: 'running' }, Number.MAX_SAFE_INTEGER).filter(
    ({ owner }) => !isAlive(owner),
  );
  await Promise.all(orphans.map(({ id, leader }) => endProcessTree(leader ?? undefined, id)));
  for (const { id } of orphans) closeRecord(app, id, { status: 'lost', error: LOST });
  for (const id of app.host.list(runsDir(app)))
    if (launchById(app.db, id)?.status !== 'running') removeRunFolder(runDirOf(app, id));
}

/** Clears away what killed processes left behind, and what has expired. */
export async function tidy(app: App): Promise<void> {
  await recoverLaunches(app);
  for (const hook of app.hooks) await hook.tidy?.(app);
}

/** Resolves once the launch has ended. One that a terminal runs is asked to end through its own Bindery process. */
export async function cancelLaunch(app: App, id: string): Promise<Launch> {
  const { status, owner } = requireLaunch(app, id);
  if (status !== 'running' && status !== 'cancelled')
    throw new Refusal(409, {
      code: 'launch-ended',
      message: `Launch ${id} has already ended: ${status}.`,
      fix: 'There is nothing to cancel.',
    });
  const isRunning = () => requireLaunch(app, id).status === 'running';
  if (!(await app.runs.stop(id, { status: 'cancelled', error: null })) && isRunning()) {
    // SIGCONT, since the user may have suspended it.
    if (isAlive(owner) && parseInt(owner) !== process.pid)
      for (const name of ['SIGTERM', 'SIGCONT'] as const) signal(parseInt(owner), name);
    for (let waited = 0; waited < OWNER_WAIT_MS && isRunning() && isAlive(owner); waited += 100) await sleep(100);
    await recoverLaunches(app);
  }
  return recordOf(requireLaunch(app, id));
}
