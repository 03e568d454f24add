import type { Health } from '@bindery/schema';
import { createSignal } from 'solid-js';
import { api, problemOf, send } from './client';
import { pause, readEvents } from './stream';

const RETRY_MS = 1000;
const SETTLE_MS = 60;

const [connection, setConnection] = createSignal<'connecting' | 'live' | 'locked' | 'stopped'>('connecting');
const [health, setHealth] = createSignal<Health>();
/** Grows whenever anything on the server may have changed. */
const [revision, setRevision] = createSignal(0);
export { connection, health, revision };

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

async function listen(signal: AbortSignal): Promise<void> {
  const response = await send('GET /v1/events', { signal });
  const reported = await api('GET /v1/health', { signal });
  clockOffset = Date.parse(reported.now) - Date.now();
  setHealth(reported);
  setConnection('live');
  // Whatever happened before this stream began is caught up with by asking again.
  refresh();
  await readEvents(response, refresh);
}

/** Follows the server for as long as the tab is visible. Browsers allow only six connections to one host. */
export async function stayConnected(): Promise<void> {
  current?.abort();
  if (document.hidden && health()) return;
  const { signal } = (current = new AbortController());
  while (!signal.aborted) {
    const failure: unknown = await listen(signal).catch((error: unknown) => error);
    if (signal.aborted) return;
    setConnection(problemOf(failure).code === 'token-required' ? 'locked' : 'stopped');
    await pause(RETRY_MS);
  }
}
