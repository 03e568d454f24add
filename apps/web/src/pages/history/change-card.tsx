import { describeChange, describeDoor, entryCount, formatNumber, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { clockOf, dayOf } from '../../components/format';
import { Card } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { ChangedEntry } from './changed-entry';

const ENTRIES_PER_PAGE = 50;

/** One change, field by field, with the way to undo it. */
export function ChangeCard(props: { id: string }) {
  const [search, setSearch] = useUrlState<{ key: string; cursor: string; from: string }>();
  const link = useLink();
  const detail = createLive(
    () => ({ id: props.id, key: search.key?.trim(), cursor: search.from, limit: ENTRIES_PER_PAGE }),
    ({ id, ...query }, signal) => api(v1.history[':id'].$get, { param: { id }, query, signal }),
  );
  let outcome: HTMLElement | undefined;
  const undo = createAction(async () => {
    await api(v1.history[':id'].undo.$post, { param: { id: props.id } });
    // The button is about to go, and the focus would go with it.
    outcome?.focus();
  });
  const linkTo = (id: number) => (
    <A href={link('/history', { id: String(id), key: search.key, cursor: search.cursor })} noScroll>
      change {id}
    </A>
  );
  return (
    <Card
      title={`Change ${props.id}`}
      aside={
        <Show when={detail.value?.undoneBy === null}>
          <WriteButton class="primary" busy={undo.busy()} onClick={undo.run}>
            Undo
          </WriteButton>
        </Show>
      }
    >
      <Loaded live={detail}>
        {(change) => (
          <>
            <p class="muted">
              {dayOf(change().at)} at {clockOf(change().at)}, through <code>{describeDoor(change())}</code>
              <Show when={change().launch}>
                {(launch) => <A href={link(`/launches/${launch()}`)}>, run by an agent</A>}
              </Show>
            </p>
            <p role="status" tabindex="-1" ref={(element) => (outcome = element)}>
              <Show when={change().undoes} fallback={`It ${describeChange(change())}.`}>
                {(id) => <>It undid {linkTo(id())}.</>}
              </Show>{' '}
              <Show when={change().undoneBy}>
                {(id) => <b>It was undone by {linkTo(id())}, which can be undone in turn.</b>}
              </Show>
            </p>
            <ProblemNote problem={undo.problem()} />
            <Show when={undo.problem()?.blockedBy?.length}>
              <p class="row">
                In the way:
                <Some each={undo.problem()?.blockedBy ?? []} first={5}>
                  {linkTo}
                </Some>
              </p>
            </Show>
            <Show when={change().withheld}>{(withheld) => <p class="note">{withheld()}</p>}</Show>
            <For each={change().items}>
              {(entry) => <ChangedEntry entry={entry} startsOpen={change().items.length <= 5} />}
            </For>
            <Show when={change().next ?? search.from}>
              <div class="row spread">
                <button disabled={!search.from} onClick={() => setSearch({ from: '' })}>
                  First entries
                </button>
                <span class="muted">
                  {formatNumber(change().items.length)} of {plural(entryCount(change()), 'entry', 'entries')}
                </span>
                <button disabled={!change().next} onClick={() => setSearch({ from: change().next ?? '' })}>
                  Next entries
                </button>
              </div>
            </Show>
          </>
        )}
      </Loaded>
    </Card>
  );
}
