import { formatNumber, type PartGroup, requestGroups, shareOf, type View } from '@bindery/schema';
import { createMemo, createSignal, Index, Show } from 'solid-js';
import { shortPath } from '../components/format';
import { stepWithArrows } from '../components/keys';
import { Columns } from '../components/records';
import { useUrlState } from '../components/url';
import { Treemap } from './treemap';

const FIRST_ROWS = 50;

interface Selection {
  selected: string | undefined;
  onSelect: (id: string) => void;
}

/** What has no size comes first, since it may be the largest of all. */
function PartTable(props: Selection & { groups: readonly PartGroup[]; total: number }) {
  const [shown, setShown] = createSignal(FIRST_ROWS);
  const parts = createMemo(() =>
    props.groups
      .flatMap(({ label, parts: own }) => own.map((part) => ({ ...part, group: label })))
      .sort((a, b) => Number(!a.uncounted) - Number(!b.uncounted) || b.tokens - a.tokens),
  );
  return (
    <div onKeyDown={stepWithArrows}>
      <table class="parts" aria-label="Parts of the request">
        <Columns names={['Part', 'Source', 'Tokens', 'Share']} />
        <tbody>
          <Index each={parts().slice(0, shown())}>
            {(part) => (
              <tr>
                <th scope="row">
                  <Show when={part().id} fallback={part().label}>
                    {(id) => (
                      <button class="link" aria-pressed={id() === props.selected} onClick={() => props.onSelect(id())}>
                        {part().label}
                      </button>
                    )}
                  </Show>
                </th>
                <td>{part().group}</td>
                <Show when={!part().uncounted} fallback={<td colSpan={2}>Not counted: {part().uncounted}</td>}>
                  <td class="number">{formatNumber(part().tokens)}</td>
                  <td class="number">{shareOf(part().tokens, props.total)}</td>
                </Show>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <Show when={parts().length > shown()}>
        <button class="link more" onClick={() => setShown(shown() + 200)}>
          Show more ({formatNumber(parts().length - shown())} hidden)
        </button>
      </Show>
    </div>
  );
}

/** What the configuration adds to the first request, by source. */
export function RequestCard(props: Selection & { view: View }) {
  const [search, setSearch] = useUrlState<{ parts: string }>();
  const groups = createMemo(() => {
    const { root } = props.view.project;
    return requestGroups(props.view, (path) => shortPath(path, root));
  });
  const showTable = (open: boolean) => setSearch({ parts: open ? 'table' : '' }, true);
  return (
    <Show when={groups().length}>
      <section class="card request" aria-label="The request">
        <header>
          <h2>The request</h2>
          <span class="muted">Estimated tokens by source, without the harness's own prompt and tools</span>
        </header>
        <Treemap
          groups={groups()}
          harness={props.view.harness.name}
          selected={props.selected}
          onPick={(id) => (id ? props.onSelect(id) : showTable(true))}
        />
        <button class="link" aria-expanded={search.parts === 'table'} onClick={() => showTable(!search.parts)}>
          List the parts
        </button>
        <Show when={search.parts === 'table'}>
          <PartTable {...props} groups={groups()} total={props.view.budget.total} />
        </Show>
      </section>
    </Show>
  );
}
