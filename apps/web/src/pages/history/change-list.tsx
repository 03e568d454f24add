import { type CatalogChange, describeChange, describeDoor, describeUndoState } from '@bindery/schema';
import { createMemo, For, Show } from 'solid-js';
import { clockOf, dayOf } from '../../components/format';
import { stepWithArrows } from '../../components/keys';

/** Newest first, under day headings. */
export function ChangeList(props: {
  changes: readonly CatalogChange[];
  selected: string | undefined;
  onPick: (id: number) => void;
}) {
  // A row belongs to an id, so that the focus stays on its change when a newer one arrives.
  const byId = createMemo(() => new Map(props.changes.map((change) => [change.id, change])));
  const startsDay = (change: CatalogChange, index: number) => {
    const newer = props.changes[index - 1];
    return !newer || dayOf(newer.at) !== dayOf(change.at);
  };
  return (
    <div class="entries" onKeyDown={stepWithArrows}>
      <For each={[...byId().keys()]}>
        {(id, index) => (
          <Show when={byId().get(id)}>
            {(change) => (
              <>
                <Show when={startsDay(change(), index())}>
                  <h2>{dayOf(change().at)}</h2>
                </Show>
                <button aria-pressed={String(id) === props.selected} onClick={() => props.onPick(id)}>
                  <b classList={{ undone: change().undoneBy !== null }}>
                    {id}. {describeChange(change())}
                  </b>
                  <small class="muted">{clockOf(change().at)}</small>
                  <span class="muted">
                    {[describeUndoState(change()), describeDoor(change())].filter(Boolean).join(' · ')}
                  </span>
                </button>
              </>
            )}
          </Show>
        )}
      </For>
    </div>
  );
}
