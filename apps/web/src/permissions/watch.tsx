import { plural } from '@bindery/schema';
import { createEffect, createMemo, createSignal, Show } from 'solid-js';
import { api, v1 } from '../api/client';
import { createLive, createQuery } from '../api/live';
import { token } from '../api/token';
import { setWaitingLaunches, waitingLaunches } from '../api/waiting';
import { pageTitle } from '../components/layout';
import { loadedLater } from '../components/loaded-later';

const HIDDEN_POLL_MS = 5000;

const Panel = loadedLater(async () => (await import('./permission-panel')).PermissionPanel);
const LockedBar = loadedLater(async () => (await import('./permission-panel')).LockedBar);

/** Finds out whether a request waits, and only then fetches the script that shows it. */
export function PermissionWatch() {
  // A hidden tab has no event stream, and that is when its title matters most.
  const [polls, setPolls] = createSignal(1);
  setInterval(() => document.hidden && setPolls(polls() + 1), HIDDEN_POLL_MS);
  const live = createLive(
    () => (token() ? polls() : undefined),
    (_, signal) => api(v1.permissions.$get, { query: {}, signal }),
  );
  const requests = () => live.value?.items ?? [];
  const running = createQuery(v1.launches.$get, () =>
    token() ? undefined : { status: 'running' as const, limit: 1000 },
  );
  const headless = () => running.value?.items.filter(({ mode, via }) => mode === 'headless' && !via) ?? [];
  // The panel outlives the last request, so that it can say what became of it.
  const hasAsked = createMemo((before) => before || requests().length > 0, false);
  const count = () => waitingLaunches().size;
  createEffect(() => setWaitingLaunches(new Map(requests().map(({ id, launch }) => [id, launch]))));
  createEffect(() => (document.title = `${count() ? `(${count()} waiting) ` : ''}${pageTitle()}`));
  const newest = createMemo(() => [...waitingLaunches().keys()].at(-1));
  return (
    <>
      <div class="spoken" aria-live="polite" aria-atomic="true">
        <Show when={newest()} keyed>
          {(id) => <p data-request={id}>Waiting for your decision: {plural(count(), 'request')} for permission.</p>}
        </Show>
      </div>
      <Show when={token() && hasAsked()}>
        <Panel requests={requests()} />
      </Show>
      <Show when={headless().length}>
        <LockedBar running={headless()} />
      </Show>
    </>
  );
}
