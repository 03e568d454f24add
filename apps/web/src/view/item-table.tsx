import { plural } from '@bindery/schema';
import { createVirtualizer } from '@tanstack/solid-virtual';
import { createMemo, For, onCleanup, Show } from 'solid-js';
import { Badge } from '../components/badge';
import { TextInput } from '../components/inputs';
import { stepWithArrows } from '../components/keys';
import type { Row } from './rows';

// view.css gives a row a line for its name and one for its state at this width.
const PHONE = '(width < 700px)';
const ROW_HEIGHT = { wide: 34, phone: 68 };
const OMITTED = 3;

function rank({ problem, target }: Row): number {
  if (problem) return problem === 'error' ? 0 : 1;
  return target ? 2 : OMITTED;
}

const wordsOf = (row: Row) =>
  `${row.id} ${row.name} ${row.file?.plugin ?? ''} ${row.kind} ${row.state} ${row.reason} ${row.item?.reason.code}`.toLowerCase();

/** Problems first, and omissions last, together by reason. Only the rows in sight exist. */
export function ItemTable(props: {
  rows: readonly Row[];
  query: string;
  selected: string | undefined;
  onQuery: (query: string) => void;
  onSelect: (id: string) => void;
}) {
  const sorted = createMemo(() =>
    props.rows.toSorted((a, b) => rank(a) - rank(b) || (rank(a) === OMITTED ? a.reason.localeCompare(b.reason) : 0)),
  );
  const shown = createMemo(() => {
    const wanted = props.query.toLowerCase().split(/\s+/).filter(Boolean);
    return wanted.length ? sorted().filter((row) => wanted.every((word) => wordsOf(row).includes(word))) : sorted();
  });
  const phone = matchMedia(PHONE);
  let scroller: HTMLDivElement | null = null;
  const list = createVirtualizer({
    get count() {
      return shown().length;
    },
    getScrollElement: () => scroller,
    estimateSize: () => (phone.matches ? ROW_HEIGHT.phone : ROW_HEIGHT.wide),
    overscan: 12,
  });
  const measure = () => list.measure();
  phone.addEventListener('change', measure);
  onCleanup(() => phone.removeEventListener('change', measure));
  return (
    <div class="item-table">
      <div class="row toolbar">
        <TextInput inline label="Search" type="search" value={props.query} onChange={(query) => props.onQuery(query)} />
        <span class="muted">
          {shown().length === props.rows.length
            ? plural(shown().length, 'row')
            : `${shown().length} of ${plural(props.rows.length, 'row')}`}
        </span>
      </div>
      <div class="item-row head" aria-hidden="true">
        <For each={['Item', 'State', 'Why', 'Target', 'Tokens']}>{(name) => <span>{name}</span>}</For>
      </div>
      <div class="item-scroller" ref={(element) => (scroller = element)} onKeyDown={stepWithArrows}>
        <div style={{ height: `${list.getTotalSize()}px` }}>
          <For each={list.getVirtualItems()}>
            {(slot) => (
              <Show when={shown()[slot.index]}>
                {(row) => (
                  <button
                    class="item-row"
                    classList={{ out: !row().target }}
                    style={{ top: `${slot.start}px` }}
                    aria-pressed={row().id === props.selected}
                    onClick={() => props.onSelect(row().id)}
                  >
                    <span title={row().id}>
                      <small>{row().kind}</small> {row().name}{' '}
                      <Show when={row().problem}>{(severity) => <Badge is={severity()} />}</Show>
                    </span>
                    <span>
                      <Badge is={row().state} />
                    </span>
                    <span title={row().reason}>{row().reason}</span>
                    <span class="muted">{row().target}</span>
                    <span>{row().tokens || ''}</span>
                  </button>
                )}
              </Show>
            )}
          </For>
        </div>
      </div>
    </div>
  );
}
