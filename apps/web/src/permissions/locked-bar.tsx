import type { BinderyEvent, Launch } from '@bindery/schema';
import { createEffect, createSignal, onCleanup } from 'solid-js';
import { send, v1 } from '../api/client';
import { connection } from '../api/connection';
import { readEvents } from '../api/stream';
import { setWaitingLaunches, waitingLaunches } from '../api/waiting';
import { WaitingBar } from './waiting-bar';

/** The requests need the token, but the stored events are open, and tell which have had no decision. */
export function LockedBar(props: { running: readonly Launch[] }) {
  const undecided = new Map<string, string | undefined>();
  const [changed, markChanged] = createSignal(undefined, { equals: false });
  let after = '0';
  function receive({ type, runId, payload }: BinderyEvent, eventId = after): void {
    after = eventId;
    if (type === 'permission.requested') undecided.set(String(payload.id), runId);
    else if (type === 'permission.decided') undecided.delete(String(payload.id));
    else return;
    markChanged();
  }

  // Browsers allow only six connections to one host, so a hidden tab gives its own up.
  const [isHidden, setHidden] = createSignal(document.hidden);
  const noteVisibility = () => setHidden(document.hidden);
  document.addEventListener('visibilitychange', noteVisibility);
  onCleanup(() => document.removeEventListener('visibilitychange', noteVisibility));
  createEffect(() => {
    if (isHidden() || connection() !== 'live') return;
    const controller = new AbortController();
    onCleanup(() => controller.abort());
    void send(v1.events.$get, { query: { after }, signal: controller.signal })
      .then((response) => readEvents(response, receive))
      // The top bar reports a server that has stopped, and this starts again when it is back.
      .catch(() => undefined);
  });

  createEffect(() => {
    changed();
    const running = new Set<string | undefined>(props.running.map(({ id }) => id));
    setWaitingLaunches(new Map([...undecided].filter(([, launch]) => running.has(launch))));
  });
  onCleanup(() => setWaitingLaunches(new Map()));
  return (
    <WaitingBar count={waitingLaunches().size}>
      <span class="grow">
        Run <code>bindery open</code> to decide.
      </span>
    </WaitingBar>
  );
}
