import type { RequestContext } from '../core/routes/route';
import type { NumberedEvent } from '../db/events';
import { UserError } from '../system/user-error';

const HEARTBEAT_MS = 10_000;

export function lastEventId({
  header,
  query,
}: Pick<RequestContext<never, { after?: string }>, 'header' | 'query'>): number | undefined {
  const given = header('last-event-id') ?? query.after;
  if (!given) return undefined;
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new UserError('malformed', {
    code: 'field-invalid',
    field: 'Last-Event-ID',
    message: 'This is not an event id.',
    fix: 'Send the id of the last event received.',
  });
}

/** Takes the next event only when the client has room for it. */
export function eventStream(follow: (signal: AbortSignal) => AsyncGenerator<NumberedEvent>): Response {
  const gone = new AbortController();
  const events = follow(gone.signal);
  const encode = (text: string) => new TextEncoder().encode(text);
  let heartbeat: NodeJS.Timeout | undefined;
  const stop = () => {
    clearInterval(heartbeat);
    gone.abort();
  };
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(encode(': connected\n\n'));
      heartbeat = setInterval(
        () => stream.desiredSize && stream.enqueue(encode(': heartbeat\n\n')),
        HEARTBEAT_MS,
      ).unref();
    },
    async pull(stream) {
      // The store closes under open streams when the server stops.
      const next = await events.next().catch(() => undefined);
      if (gone.signal.aborted) return;
      if (next && !next.done) {
        const { id, event } = next.value;
        return stream.enqueue(encode(`id: ${id}\nevent: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`));
      }
      stop();
      stream.close();
    },
    cancel: stop,
  });
  return new Response(body, {
    headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'transfer-encoding': 'chunked' },
  });
}
