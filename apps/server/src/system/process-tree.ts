import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  allProcesses,
  canListProcesses,
  isProcessAlive,
  matchesProcessIdentity,
  pidsWithEnvVariable,
  type ProcessInfo,
} from './process-table';

/** Set to the launch's id in a harness's environment, so that its orphans can be recognised. */
export const LAUNCH_ID_VARIABLE = 'BINDERY_LAUNCH';

const GRACE_MS = 3000;

export function sendSignal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

/** Harnesses run commands in groups of their own, so the leader's group is not the whole launch. */
function membersOf(known: readonly string[], launchId: string | undefined): ProcessInfo[] {
  const table = allProcesses().filter(({ pid }) => pid !== process.pid);
  const marked = launchId ? pidsWithEnvVariable(`${LAUNCH_ID_VARIABLE}=${launchId}`) : [];
  const members = table.filter(
    (info) => marked.includes(info.pid) || known.some((identity) => matchesProcessIdentity(identity, info)),
  );
  for (const { pid } of members)
    members.push(...table.filter((other) => (other.parent === pid || other.group === pid) && !members.includes(other)));
  return members;
}

/** Asks every process of a launch to end, and kills those that have not after a grace period. */
export async function endProcessTree(leader: string | undefined, launchId?: string): Promise<void> {
  const members = membersOf(leader ? [leader] : [], launchId);
  for (const { pid } of members) sendSignal(pid, 'SIGTERM');
  const identities = members.map(({ identity }) => identity);
  for (let waited = 0; waited < GRACE_MS && identities.some(isProcessAlive); waited += 50) await sleep(50);
  if (members.length) for (const { pid } of membersOf(identities, launchId)) sendSignal(pid, 'SIGKILL');
}

/** As `endProcessTree`, for a child of this process. Where a sandbox hides other processes, only its group is reached. */
export async function endChildProcessTree(
  child: ChildProcess,
  identity: string | undefined,
  launchId?: string,
): Promise<void> {
  if (canListProcesses()) return endProcessTree(identity, launchId);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  function send(name: NodeJS.Signals): void {
    // Once it has ended, its pid may be another's.
    if (child.pid === undefined || !isRunning()) return;
    try {
      process.kill(-child.pid, name);
    } catch {
      // It leads no group.
      child.kill(name);
    }
  }
  send('SIGTERM');
  for (let waited = 0; waited < GRACE_MS && isRunning(); waited += 50) await sleep(50);
  send('SIGKILL');
}
