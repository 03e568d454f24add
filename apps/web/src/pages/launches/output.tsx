import { type BinderyEvent, describeDecision, type PermissionDecision, plural } from '@bindery/schema';
import { createEffect, createSignal, For, Match, on, onCleanup, Show, Switch } from 'solid-js';
import { send, v1 } from '../../api/client';
import { pause, readEvents } from '../../api/stream';
import { token } from '../../api/token';
import { Badge } from '../../components/badge';
import { Empty } from '../../components/layout';
import { Locked } from '../../components/locked';

const KEPT_EVENTS = 500;

/** Follows a launch to its end, picking up where a broken stream left off. */
async function follow(id: string, signal: AbortSignal, onEvent: (event: BinderyEvent) => void): Promise<void> {
  let after: string | undefined;
  let ended = false;
  while (!signal.aborted && !ended) {
    const receive = (event: BinderyEvent, eventId: string | undefined) => {
      after = eventId;
      ended = event.type === 'run.ended';
      onEvent(event);
    };
    await send(v1.launches[':id'].events.$get, { param: { id }, query: { after }, signal })
      .then((response) => readEvents(response, receive))
      .catch(() => undefined);
    if (!ended) await pause(1000);
  }
}

function Line(props: { event: BinderyEvent }) {
  const field = (name: string) => String(props.event.payload[name]);
  return (
    <Switch fallback={<p class="muted">{field('text')}</p>}>
      <Match when={props.event.type === 'run.message'}>
        <p class="message">{field('text')}</p>
      </Match>
      <Match when={props.event.type === 'run.tool_call'}>
        <p class="call">
          <b>{field('tool')}</b> <code class="muted">{field('input').slice(0, 400)}</code>
        </p>
      </Match>
      <Match when={props.event.type === 'run.tool_result'}>
        <details class="call">
          <summary>
            <Badge is={props.event.payload.ok ? 'succeeded' : 'failed'} /> result
          </summary>
          <pre>{field('text')}</pre>
        </details>
      </Match>
      <Match when={props.event.type === 'permission.requested'}>
        <p class="call">
          <Badge is="waiting">asked</Badge> <b>{field('tool')}</b> needs permission.
        </p>
      </Match>
      <Match when={props.event.type === 'permission.decided'}>
        <p class="call">
          <Badge is={field('decision') === 'deny' ? 'denied' : 'done'}>decided</Badge> <b>{field('tool')}</b> was{' '}
          {describeDecision(props.event.payload as PermissionDecision)}.
        </p>
      </Match>
      <Match when={props.event.type === 'stream.gap'}>
        <p class="muted">
          Earlier output ({plural(Number(field('missed')), 'event')}) is no longer held. "Keep the transcript" stores
          it.
        </p>
      </Match>
    </Switch>
  );
}

export function Output(props: { id: string; running: boolean }) {
  const [events, setEvents] = createSignal<BinderyEvent[]>([]);
  const [dropped, setDropped] = createSignal(0);
  let log: HTMLDivElement | undefined;
  function add(event: BinderyEvent): void {
    if (['run.started', 'run.ended', 'stream.withheld'].includes(event.type)) return;
    // Follows the end only for a reader who is at it.
    const atEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    if (events().length >= KEPT_EVENTS) setDropped(dropped() + 1);
    setEvents([...events().slice(1 - KEPT_EVENTS), event]);
    if (atEnd) log?.scrollTo(0, log.scrollHeight);
  }
  createEffect(
    on([() => props.id, token], ([id]) => {
      const controller = new AbortController();
      onCleanup(() => controller.abort());
      setEvents([]);
      setDropped(0);
      void follow(id, controller.signal, add);
    }),
  );
  return (
    <Show when={token()} fallback={<Locked what="The agent's output" />}>
      <div class="output" role="log" aria-label="Output" tabindex="0" ref={(element) => (log = element)}>
        <Show when={dropped()}>
          <p class="muted">{dropped()} earlier events are not shown.</p>
        </Show>
        <For
          each={events()}
          fallback={<Empty>{props.running ? 'Waiting for the agent…' : 'No output was recorded.'}</Empty>}
        >
          {(event) => <Line event={event} />}
        </For>
      </div>
    </Show>
  );
}
