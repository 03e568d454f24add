import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventWithStreamId } from '../db/events';
import { UserError } from '../system/user-error';

const HEARTBEAT_MS = 10_000;

export function readLastEventIdHeader({ req }: Context): number | undefined {
  const given = req.header('last-event-id') ?? req.query('after');
  if (!given) return undefined;
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new UserError('malformed', {
    code: 'field-invalid',
    field: 'Last-Event-ID',
    message: 'This is not an event id.',
    fix: 'Send the id of the last event received.',
  });
}

/** Rejects once the signal is aborted. */
async function sendHeartbeats(stream: SSEStreamingApi, signal: AbortSignal): Promise<never> {
  for (;;) {
    await sleep(HEARTBEAT_MS, undefined, { signal, ref: false });
    await stream.write(': heartbeat\n\n');
  }
}

/** Every write is awaited, so that nothing piles up for a client that does not read. */
export function serverSentEventsResponse(
  http: Context,
  follow: (signal: AbortSignal) => AsyncIterable<EventWithStreamId>,
): Response {
  const response = streamSSE(http, async (stream) => {
    // Hono drops the body of a reply to HEAD without cancelling it.
    if (http.req.method === 'HEAD') return;
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    await stream.write(': connected\n\n');
    sendHeartbeats(stream, gone.signal).catch(() => undefined);
    try {
      for await (const { id, event } of follow(gone.signal))
        await stream.writeSSE({ id: String(id), event: event.type, data: JSON.stringify(event) });
    } catch {
      // The store closes under open streams when the server stops.
    }
    gone.abort();
  });
  response.headers.set('cache-control', 'no-store');
  return response;
}
