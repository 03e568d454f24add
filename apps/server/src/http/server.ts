import { getRequestListener } from '@hono/node-server';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type App, closeApp, openApp, waitForStoreWriteLock } from '../core/app';
import { cleanUpAbandonedAndExpired } from '../core/launch/clean-up';
import { withAnswersKept } from '../core/routes/kept-answers';
import { BackgroundTranscriptReader } from '../core/usage/reading/state';
import { FEATURE_HOOKS } from '../features';
import type { Machine } from '../system/machine';
import { writeServerPortAndToken, findRunningServer } from '../system/server-file';
import { UserError } from '../system/user-error';
import { ServerCredentials, dashboardUnlockLink } from './credentials';
import { listenOnLoopback, portOfServer } from './listen';
import { compileIn, withLongRequestsForwarded } from './long-requests';
import { problemResponse } from './problems';
import { createRouter } from './router';
import { allRoutes } from './routes';
import { SecondProcess } from './second-process';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly demo?: boolean;
  readonly requireToken?: boolean;
  readonly maxLaunches?: number;
  /** Bindery's own script, which is started again for long requests. Without it, this process answers them too. */
  readonly program?: string;
  /** Fills the store before the first request. */
  readonly seed?: (app: App) => void;
}

export interface RunningServer {
  readonly app: App;
  readonly port: number;
  /** A new link that unlocks the dashboard once. */
  link(): string;
  close(): Promise<void>;
}

const CLEAN_UP_MS = 60_000;

const unparsable = () =>
  problemResponse(
    new UserError('malformed', {
      code: 'host-refused',
      message: 'The Host header or the URL is malformed.',
      fix: 'Use http://localhost.',
    }),
  );

export async function startServer(machine: Machine, options: ServerOptions): Promise<RunningServer> {
  const { demo = false, requireToken = false } = options;
  const app = openApp(machine, FEATURE_HOOKS, options);
  const credentials = new ServerCredentials(machine.now);
  app.scanner.guard(credentials.token);
  const details = {
    machine: { env: { ...machine.env }, home: machine.home, cwd: machine.cwd },
    token: credentials.token,
    maxLaunches: options.maxLaunches,
  };
  const second = options.program === undefined ? undefined : new SecondProcess(options.program, details);
  let servers: Server[] = [];
  try {
    await cleanUpAbandonedAndExpired(app);
    options.seed?.(app);
    const reading = new BackgroundTranscriptReader();
    const routes = await allRoutes(credentials, demo, reading);
    const router = createRouter(
      { ...app, compileElsewhere: second && compileIn(second, app) },
      { credentials, requireToken },
      withAnswersKept(second ? withLongRequestsForwarded(routes, second) : routes),
    );
    const handle = getRequestListener(router.fetch, { errorHandler: unparsable });
    const listening = await listenOnLoopback((request, response) => void handle(request, response), options.port);
    servers = listening;
    const other = findRunningServer(app.stateDir);
    if (other)
      throw new UserError('conflict', {
        code: 'already-serving',
        message: `Bindery is already serving ${app.stateDir} on port ${other.port}.`,
        fix: 'Run "bindery open", or stop that server first.',
      });

    const port = portOfServer(listening[0]);
    const withdraw = writeServerPortAndToken(app.stateDir, port, credentials.token);
    let cleaning = Promise.resolve();
    const timer = setInterval(() => {
      cleaning = cleaning
        .then(() => waitForStoreWriteLock(app))
        .then(() => cleanUpAbandonedAndExpired(app))
        .catch(console.error);
      // So that a session is counted before its harness deletes the transcript.
      void reading.start(app);
    }, CLEAN_UP_MS).unref();
    return {
      app,
      port,
      link: () => dashboardUnlockLink(port, credentials.issueCode()),
      async close() {
        for (const server of servers) server.close();
        clearInterval(timer);
        await Promise.all([app.runs.stopAll(), second?.close(), cleaning]);
        // Lets the replies and last events of those launches go out.
        await sleep(20);
        for (const server of servers) server.closeAllConnections();
        withdraw();
        await closeApp(app);
      },
    };
  } catch (error) {
    for (const server of servers) server.close();
    await closeApp(app);
    throw error;
  }
}
