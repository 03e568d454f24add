// `npm run dev`: Vite serves the dashboard and passes /v1 on to a server that restarts when its sources change.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { buildServer, startServer } from './dev-server.mjs';
import { fail, root, say } from './steps.mjs';

const WEB = join(root, 'apps/web');
const SOURCES = ['apps/server/src', 'packages/engine/src', 'packages/schema/src'].map((path) => join(root, path));
/** Saving several files at once causes one build. */
const SETTLE_MS = 100;

function readOptions(args) {
  const usage = 'Usage: npm run dev -- [--port NUMBER] [--own-store]';
  try {
    const options = { port: { type: 'string', default: '5173' }, 'own-store': { type: 'boolean' } };
    const { port, 'own-store': ownStore } = parseArgs({ args, options }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`"${port}" is not a port.`);
    return { port: Number(port), ownStore };
  } catch (error) {
    return fail(`${error.message}\n${usage}`);
  }
}

export async function dev(args) {
  const { port, ownStore } = readOptions(args);
  const issued = new Set();
  let server;
  let proxyOptions;
  let work = Promise.resolve();
  let isQueued = false;
  let isStopping = false;

  // Host and Origin pass through as the browser sent them, so the server's guards judge the real request.
  const proxy = {
    changeOrigin: false,
    configure(relay, options) {
      proxyOptions = options;
      // A stream that the server drops must end for the browser too, which then connects again.
      relay.on('proxyRes', (reply, _, response) => reply.on('error', () => response.destroy()));
    },
    async bypass({ headers }) {
      await work;
      // Each start makes a new token. A browser that was given an earlier one stays unlocked.
      if (issued.has(headers.authorization)) headers.authorization = server.authorization;
    },
  };
  const { createServer } = await import(createRequire(`${WEB}/`).resolve('vite'));
  const vite = await createServer({
    root: WEB,
    clearScreen: false,
    server: { port, cors: false, proxy: { '/v1': proxy } },
  });

  async function restart() {
    await sleep(SETTLE_MS);
    isQueued = false;
    const dist = await buildServer();
    await server?.stop();
    server = await startServer(dist, ownStore ? [] : ['--demo']);
    issued.add(server.authorization);
    proxyOptions.target = server.url;
    say(
      `Serving ${ownStore ? 'your own store' : 'a new throwaway home'}. To unlock a browser: ${vite.resolvedUrls.local[0]}#code=${server.code}`,
    );
  }
  function queueRestart() {
    if (isQueued || isStopping) return;
    isQueued = true;
    work = work.then(restart).catch((error) => isStopping || say(`${error.message}\nSave a file to try again.`));
  }
  async function stop() {
    if (isStopping) return;
    isStopping = true;
    await work;
    await Promise.all([server?.stop(), vite.close()]);
    process.exit();
  }

  // Vite's own listener would exit before the server has cleaned up.
  process.removeAllListeners('SIGTERM');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  await vite.listen();
  vite.watcher.add(SOURCES).on('all', (_, path) => SOURCES.some((folder) => path.startsWith(folder)) && queueRestart());
  queueRestart();
}
