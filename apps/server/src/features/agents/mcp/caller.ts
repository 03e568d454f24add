// Who started this server, and what it must not inherit from them.
import { type Env, variablesIn } from '@bindery/engine';
import { type App, findParentLaunch } from '../../../core';
import { type LaunchRow, runningLaunches, viewById, viewIdOfLaunch } from '../../../db/launches';
import { allProcesses, matchesProcessIdentity } from '../../../system/process-table';

/** No harness starts without them. */
const ESSENTIAL_VARIABLES = ['HOME', 'PATH'];

/** The launch whose harness is this process's nearest ancestor. It needs no variable, which a harness may strip. */
function findAncestorLaunch({ db }: Pick<App, 'db'>): LaunchRow | undefined {
  const running = runningLaunches(db);
  const processes = new Map(allProcesses().map((info) => [info.pid, info]));
  for (let info = processes.get(process.ppid); info; info = processes.get(info.parent)) {
    const ancestor = info;
    const launch = running.find(({ leader }) => leader !== null && matchesProcessIdentity(leader, ancestor));
    if (launch) return launch;
    // Process 0 can be its own parent.
    processes.delete(info.pid);
  }
  return undefined;
}

export function findCallingLaunch(app: Pick<App, 'db' | 'machine'>): LaunchRow | undefined {
  const named = findParentLaunch(app);
  return findAncestorLaunch(app) ?? (named?.status === 'running' ? named : undefined);
}

/** Leaves out each variable that the caller's Plan set, since the called Profile has a View of its own. */
export function envWithoutCallersView(
  { db, machine }: Pick<App, 'db' | 'machine'>,
  caller: LaunchRow | undefined,
): Env {
  const planned = (caller && viewById(db, viewIdOfLaunch(caller))?.plan.env) ?? {};
  const isCallers = (name: string) => {
    const template = planned[name];
    if (template === undefined || ESSENTIAL_VARIABLES.includes(name)) return false;
    const wasRestored = machine.env[name] !== process.env[name];
    const isUsersOwn = variablesIn(template).some((variable) => variable.name === name);
    return !wasRestored && !isUsersOwn;
  };
  return Object.fromEntries(Object.entries(machine.env).filter(([name]) => !isCallers(name)));
}
