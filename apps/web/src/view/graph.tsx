import { formatNumber } from '@bindery/schema';
import { createMemo, For, Index, Show } from 'solid-js';
import { stepWithArrows } from '../components/keys';
import { columnsOf, edgesOf, placeTargets, ROW_HEIGHT, WIDTH } from './graph-layout';
import { collapse, lineageOf, type Row } from './rows';

export const MOST_ROWS_DRAWN = 40;
const COLUMNS = ['User', 'Project', 'Profile', 'Session', 'Target'];

/** The flag tells an error from a warning only by its colour. */
const describeProblem = ({ problem }: Row) =>
  problem ? `, with ${problem === 'error' ? 'an error' : 'a warning'}` : '';

function GraphRow(props: { row: Row; selected: boolean; lit: boolean; onSelect: () => void }) {
  const columns = createMemo(() => columnsOf(props.row));
  const last = () => columns().at(-1) ?? 0;
  return (
    <button
      class="graph-row"
      classList={{ out: props.row.target === null, lit: props.lit }}
      aria-pressed={props.selected}
      aria-label={`${props.row.kind} ${props.row.name}: ${props.row.state}, ${props.row.reason}${describeProblem(props.row)}`}
      onClick={() => props.onSelect()}
    >
      <For each={columns()}>
        {(column) => (
          <span
            class={`node column-${column}`}
            classList={{
              first: column === columns()[0],
              lost: props.row.cells[column]?.lost,
              deferred: ['on-demand', 'lazy'].includes(props.row.state),
            }}
            title={`${props.row.name} ${props.row.cells[column]?.text}`}
            data-column={COLUMNS[column]}
          >
            <Show when={column === columns()[0]} fallback={<span class="text">{props.row.cells[column]?.text}</span>}>
              <small data-column={COLUMNS[column]}>{props.row.kind}</small>
              <span class="text">
                {props.row.name}
                <span class="muted">
                  {props.row.cells[column]?.text.replace(/^(?:(?:bound|set) to (.*)|.*)$/s, (_, value?: string) =>
                    value ? ` = ${value}` : '',
                  )}
                </span>
              </span>
              <Show when={props.row.problem}>
                {(severity) => (
                  <b class={`flag ${severity()}`} title={severity()}>
                    !
                  </b>
                )}
              </Show>
            </Show>
          </span>
        )}
      </For>
      <Show when={props.row.target === null && last() < 2}>
        <span class={`why after-${last()}`} title={props.row.reason}>
          {props.row.reason}
        </span>
      </Show>
      <span class="arrival" data-target={props.row.target} />
    </button>
  );
}

/** Fixed columns and one row for each item, from where it was declared to how it reaches the harness. */
export function Graph(props: {
  rows: readonly Row[];
  harness: string;
  selected: string | undefined;
  onSelect: (id: string) => void;
}) {
  const lineage = createMemo(() => lineageOf(props.rows, props.selected));
  const drawn = createMemo(() => {
    if (props.rows.length <= MOST_ROWS_DRAWN) return props.rows;
    const own = props.rows.filter(({ id }) => lineage().has(id));
    return own.length && own.length <= MOST_ROWS_DRAWN ? own : collapse(props.rows);
  });
  const targets = createMemo(() => placeTargets(drawn()));
  const height = () => Math.max(drawn().length, ...[...targets().values()].map((place) => place + 1.2), 2) * ROW_HEIGHT;
  const isLit = (id: string | undefined) => id === undefined || lineage().has(id);
  return (
    <div class="graph" role="group" aria-label="Provenance graph">
      <div class="graph-head">
        <For each={COLUMNS}>{(name, column) => <span class={`column-${column()}`}>{name}</span>}</For>
      </div>
      <div class="graph-body" style={{ '--height': `${height()}px` }} onKeyDown={stepWithArrows}>
        <div class="harness column-4">{props.harness}</div>
        <svg viewBox={`0 0 ${WIDTH} ${height()}`} preserveAspectRatio="none" aria-hidden="true">
          <Index each={edgesOf(drawn(), targets())}>
            {(edge) => (
              <path
                d={edge().path}
                classList={{
                  out: !edge().live,
                  link: edge().parent !== undefined,
                  lit: isLit(edge().row) && isLit(edge().parent),
                }}
              />
            )}
          </Index>
        </svg>
        <Index each={drawn()}>
          {(row) => (
            <GraphRow
              row={row()}
              selected={row().id === props.selected}
              lit={lineage().has(row().id)}
              onSelect={() => props.onSelect(row().id)}
            />
          )}
        </Index>
        <Index each={[...targets()]}>
          {(target) => (
            <span
              class="node target column-4"
              classList={{ lit: drawn().some((row) => row.target === target()[0] && lineage().has(row.id)) }}
              style={{ top: `${target()[1] * ROW_HEIGHT}px` }}
              title={target()[0]}
            >
              <span class="text">{target()[0]}</span>
            </span>
          )}
        </Index>
      </div>
      <Show when={drawn() !== props.rows}>
        <p class="muted graph-foot">
          {formatNumber(props.rows.length)} rows are too many to draw, so this shows{' '}
          {lineage().size ? 'the selected lineage' : 'groups. Pick one to list it'}.
        </p>
      </Show>
    </div>
  );
}
