// When the server ends, and what ends with it.
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { type App, noteCancelRequest } from '../../../core';
import { runningLaunches } from '../../../db/launches';
import { pathInBinderyPackage } from '../../../system/package';
import { cancelAgentCall } from '../call';

const ownCalls = ({ db, runs }: Pick<App, 'db' | 'runs'>) =>
  db.$client.open ? runningLaunches(db).filter(({ id }) => runs.bufferOf(id)) : [];

/** Resolves once the caller has hung up, or a signal asks the whole server to end. */
export const untilCallerIsGone = (app: Pick<App, 'db' | 'runs'>): Promise<void> =>
  new Promise((resolve) => {
    const end = () => resolve();
    finished(process.stdin).then(end, end);
    process.on('SIGINT', end).on('SIGHUP', end);
    // The user cancels one call with this signal too, and then the server stays for the others.
    process.on('SIGTERM', () => {
      const meant = ownCalls(app).filter(({ details }) => details?.cancelRequestedAt);
      for (const { id } of meant) void cancelAgentCall(app, id);
      if (!meant.length) end();
    });
  });

export async function cancelAllAgentCalls(app: Pick<App, 'db' | 'machine' | 'runs'>): Promise<void> {
  // Claude Code kills a server that has not exited a moment after it was asked to.
  for (const { id } of ownCalls(app)) noteCancelRequest(app, id);
  await app.runs.stopAll({ status: 'cancelled', error: null });
}

/** It goes on in the background, so that it is not ended with the caller's tree of processes. */
const WATCHDOG = '(read -r _ <&3 || { sleep 0.5; exec "$0" "$1" launches; }) &';

/**
 * A killed process can end nothing, but its pipes close. A shell that reads one then lists the launches, which
 * first ends those whose process is gone, and closes their records. Returns the function that dismisses that shell.
 */
export function startCleanUpWatchdog({ machine, stateDir }: Pick<App, 'machine' | 'stateDir'>): () => void {
  const shell = spawn('/bin/sh', ['-c', WATCHDOG, process.execPath, pathInBinderyPackage('dist/cli.js')], {
    cwd: '/',
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    env: { PATH: '/usr/bin:/bin', HOME: machine.home, BINDERY_HOME: stateDir },
  }).on('error', () => undefined);
  const pipe = (shell.stdio[3] as Writable).on('error', () => undefined);
  return () => void pipe.end('\n');
}
