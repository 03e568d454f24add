import { getRequestListener } from '@hono/node-server';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadHooks } from '../features';
import { Refusal } from '../system/user-error';
import { type App, closeApp, openApp } from '../core/app';
import { tidy } from '../core/launch/clean-up';
import { ViewMemo } from '../core/view/memo';
import type { Machine } from '../system/machine';
import { announceServer, runningServer } from '../system/server-file';
import { Credentials, unlockLink } from './credentials';
import { listen, portOf } from './listen';
import { problemResponse } from './problems';
import { createRouter } from './router';
import { routeTable } from './routes';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly demo?: boolean;
  readonly requireToken?: boolean;
  readonly maxLaunches?: number;
  /** Fills the store before the first request. */
  readonly seed?: (app: App) => Promise<void>;
}

export interface RunningServer {
  readonly app: App;
  readonly port: number;
  /** A new link that unlocks the dashboard once. */
  link(): string;
  close(): Promise<void>;
}

const TIDY_MS = 60_000;

const unparsable = () =>
  problemResponse(
    new Refusal(400, {
      code: 'host-refused',
      message: 'The Host header or the URL is malformed.',
      fix: 'Use http://localhost.',
    }),
  );

export async function startServer(machine: Machine, options: ServerOptions): Promise<RunningServer> {
  const { demo = false, requireToken = false } = options;
  const app = openApp(machine, await loadHooks(), options);
  const credentials = new Credentials(machine.now);
  app.scanner.guard(credentials.token);
  let servers: Server[] = [];
  try {
    await tidy(app);
    await options.seed?.(app);
    const router = createRouter({ app, credentials, memo: new ViewMemo(), demo, requireToken }, await routeTable());
    const handle = getRequestListener(router.fetch, { errorHandler: unparsable });
    const listening = await listen((request, response) => void handle(request, response), options.port);
    servers = listening;
    const other = runningServer(app.stateDir);
    if (other)
      throw new Refusal(409, {
        code: 'already-serving',
        message: `Bindery is already serving ${app.stateDir} on port ${other.port}.`,
        fix: 'Run "bindery open", or stop that server first.',
      });

    const port = portOf(listening[0]);
    const withdraw = announceServer(app.stateDir, port, credentials.token);
    let tidying = Promise.resolve();
    const timer = setInterval(
      () => void (tidying = tidying.then(() => tidy(app)).catch(console.error)),
      TIDY_MS,
    ).unref();
    return {
      app,
      port,
      link: () => unlockLink(port, credentials.issueCode()),
      async close() {
        for (const server of servers) server.close();
        clearInterval(timer);
        await Promise.all([app.runs.stopAll(), tidying]);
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
