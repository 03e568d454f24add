import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadHooks } from '../modules/wiring';
import { errorCode, Refusal } from '../refusal';
import { type App, closeApp, openApp } from '../services/app';
import { tidy } from '../services/launches/stop';
import { ViewMemo } from '../services/view-memo';
import type { Machine } from '../system/machine';
import { announceServer, runningServer } from '../system/server-file';
import { Credentials, unlockLink } from './credentials';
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

const portOf = (server: Server) => (server.address() as AddressInfo).port;

async function listenOn(listener: RequestListener, port: number, address: string): Promise<Server> {
  const server = createServer(listener).listen(port, address);
  await once(server, 'listening');
  return server;
}

/** `localhost` may resolve to either address, so another program on one of them would get Bindery's requests. */
async function listen(listener: RequestListener, port: number): Promise<[Server, ...Server[]]> {
  let first: Server | undefined;
  try {
    first = await listenOn(listener, port, '127.0.0.1');
    return [first, await listenOn(listener, portOf(first), '::1')];
  } catch (error) {
    const code = errorCode(error);
    if (first && code !== 'EADDRINUSE') return [first];
    first?.close();
    if (first && port === 0) return listen(listener, port);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    throw new Refusal(409, {
      code: 'port-busy',
      message: `Port ${port} is ${code === 'EACCES' ? 'reserved' : 'already in use'}.`,
      fix: `If that is Bindery, run "bindery open". Otherwise choose another: --port ${port < 1024 || port === 65535 ? 7777 : port + 1}`,
    });
  }
}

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
