// When the server ends, and what ends with it.
import { type ChildProcess, spawn } from 'node:child_process';
import { finished } from 'node:stream/promises';
import type { App } from '../../../core';
import { runningLaunches } from '../../../db/launches';
import { packagePath } from '../../../system/package';
import { cancelCall } from '../call';

/** Resolves once the caller has hung up, or a signal asks the whole server to end. */
export const untilCallerIsGone = (app: Pick<App, 'db' | 'runs'>): Promise<void> =>
  new Promise((resolve) => {
    const end = () => resolve();
    finished(process.stdin).then(end, end);
    process.on('SIGINT', end).on('SIGHUP', end);
    // The user cancels one call with this signal too, and then the server stays for the others.
    process.on('SIGTERM', () => {
      const own = app.db.$client.open ? runningLaunches(app.db).filter(({ id }) => app.runs.bufferOf(id)) : [];
      const meant = own.filter(({ details }) => details?.cancelRequestedAt);
      for (const { id } of meant) void cancelCall(app, id);
      if (!meant.length) end();
    });
  });

/**
 * A killed process can end nothing, but its pipes close. A shell that reads one then lists the launches, which
 * first ends those whose process is gone, and closes their records.
 */
export const startCleanUpWatchdog = ({ machine, stateDir }: Pick<App, 'machine' | 'stateDir'>): ChildProcess =>
  spawn(
    '/bin/sh',
    ['-c', 'read -r _; sleep 0.2; exec "$0" "$1" launches', process.execPath, packagePath('dist/cli.js')],
    {
      cwd: '/',
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { PATH: '/usr/bin:/bin', HOME: machine.home, BINDERY_HOME: stateDir },
    },
  ).on('error', () => undefined);
