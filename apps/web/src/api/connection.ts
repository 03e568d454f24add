import type { Health } from '@bindery/schema';
import { createSignal, untrack } from 'solid-js';
import { api, problemOf, send, v1 } from './client';
import { pause, readEvents } from './stream';

const RETRY_MS = 1000;
const SETTLE_MS = 60;

const [connection, setConnection] = createSignal<'connecting' | 'live' | 'locked' | 'stopped'>('connecting');
const [health, setHealth] = createSignal<Health>();
/** Grows whenever anything on the server may have changed. */
const [revision, setRevision] = createSignal(0);
const [indexing, setIndexing] = createSignal({ done: 0, total: 0 });
export { connection, health, indexing, revision };

let clockOffset = 0;
/** The server's time, by which overlays expire. */
export const serverNow = (): number => Date.now() + clockOffset;

let settling: number | undefined;
/** A burst of changes becomes one refresh. */
export function refresh(): void {
  settling ??= window.setTimeout(() => {
    settling = undefined;
    setRevision((count) => count + 1);
  }, SETTLE_MS);
}

let current: AbortController | undefined;

async function listen(signal: AbortSignal, onOpen: () => void): Promise<void> {
  const [response, reported] = await Promise.all([send(v1.events.$get, { signal }), api(v1.health.$get, { signal })]);
  clockOffset = Date.parse(reported.now) - Date.now();
  // Whatever happened while no stream was open is caught up with by asking again.
  if (untrack(connection) !== 'connecting') refresh();
  setHealth(reported);
  setConnection('live');
  onOpen();
  await readEvents(response, ({ type, payload }) =>
    type === 'index.progress' ? setIndexing({ done: Number(payload.done), total: Number(payload.total) }) : refresh(),
  );
}

async function keepListening(signal: AbortSignal, onSettled: () => void): Promise<void> {
  while (!signal.aborted) {
    const failure: unknown = await listen(signal, onSettled).catch((error: unknown) => error);
    onSettled();
    if (signal.aborted) return;
    setConnection(problemOf(failure).code === 'token-required' ? 'locked' : 'stopped');
    await pause(RETRY_MS);
  }
}

/**
 * Follows the server while the tab is visible, since browsers allow only six connections to one host.
 * Resolves after the first attempt: what is read from then on can miss no change.
 */
export function stayConnected(): Promise<void> {
  current?.abort();
  if (document.hidden && health()) return Promise.resolve();
  const { signal } = (current = new AbortController());
  return new Promise((resolve) => void keepListening(signal, resolve));
}
