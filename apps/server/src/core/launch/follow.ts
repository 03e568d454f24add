import { OUTPUT_EVENTS } from '@bindery/schema';
import { lastLaunchEvent, type EventWithStreamId, launchEventsAfter } from '../../db/events';
import type { App } from '../app';
import { HOW_TO_GET_TOKEN } from '../view/access';

const BATCH = 100;

const isOutput = ({ event }: EventWithStreamId) => (OUTPUT_EVENTS as readonly string[]).includes(event.type);

/** The next events in order, from the memory buffer and the store together. */
function eventsAfter(app: Pick<App, 'db' | 'runs'>, runId: string, cursor: number): EventWithStreamId[] {
  const buffered = app.runs.bufferOf(runId)?.after(cursor, BATCH) ?? [];
  const firstBuffered = buffered[0]?.id ?? Infinity;
  const stored =
    firstBuffered === cursor + 1 ? [] : launchEventsAfter(app.db, runId, cursor).filter(({ id }) => id < firstBuffered);
  return stored.length ? stored : buffered;
}

/** A launch's events from `after` to its end. Output that is no longer held shows as one `stream.gap`. */
export async function* streamLaunchEvents(
  app: Pick<App, 'db' | 'events' | 'runs'>,
  runId: string,
  { after, trusted }: { after: number; trusted: boolean },
  signal: AbortSignal,
): AsyncGenerator<EventWithStreamId> {
  const aboutStream = (id: number, type: 'stream.gap' | 'stream.withheld', payload: Record<string, unknown>) => ({
    id,
    event: app.events.stamp({ type, runId, payload }),
  });
  if (!trusted)
    yield aboutStream(after, 'stream.withheld', {
      message: "The agent's output needs the token.",
      fix: HOW_TO_GET_TOKEN,
    });

  for (let cursor = after; !signal.aborted;) {
    // Read first: a launch that ends between the two reads is then simply seen on the next round.
    const last = lastLaunchEvent(app.db, runId);
    const batch = eventsAfter(app, runId, cursor);
    for (const numbered of batch) {
      if (trusted && numbered.id > cursor + 1)
        yield aboutStream(numbered.id - 1, 'stream.gap', { missed: numbered.id - cursor - 1 });
      if (trusted || !isOutput(numbered)) yield numbered;
      if (numbered.event.type === 'run.ended') return;
      cursor = numbered.id;
    }
    if (batch.length) continue;
    if (last?.event.type === 'run.ended') {
      // A lost launch's last event is numbered without knowing what output a client had seen.
      if (last.event.payload.status === 'lost') yield last;
      return;
    }
    await app.events.changed();
  }
}

/** A line for each tool call of a launch, until it ends. */
export async function* streamToolCallLines(
  app: Pick<App, 'db' | 'events' | 'runs'>,
  runId: string,
): AsyncGenerator<string> {
  for await (const { event } of streamLaunchEvents(
    app,
    runId,
    { after: 0, trusted: true },
    new AbortController().signal,
  ))
    if (event.type === 'run.tool_call')
      yield `${String(event.payload.tool)} ${String(event.payload.input).slice(0, 100)}`;
}
