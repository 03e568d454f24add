import { describeSize, plural, problemCount, unlistedIn, type View } from '@bindery/schema';
import { createMemo, type JSX, Match, onCleanup, Show, Switch } from 'solid-js';
import { Empty } from '../components/layout';
import { Tabs } from '../components/tabs';
import { useUrlState } from '../components/url';
import { BudgetChart } from './budget-chart';
import { Cascade } from './cascade';
import { Caveats } from './caveats';
import { ExactText } from './exact-text';
import { Graph, MOST_ROWS_DRAWN } from './graph';
import { ItemTable } from './item-table';
import { RequestCard } from './request-card';
import { rowsOf } from './rows';
import { createUnlisted } from './unlisted';

const TABS = [
  ['graph', 'Graph'],
  ['table', 'Table'],
  ['budget', 'Budget'],
  ['text', 'Text and command'],
  ['native', 'Native files'],
] as const;

export const sizeOf = (view: View): string => `${describeSize(view)}, with ${problemCount(view.diagnostics)}`;

/** A View from every side. Explain shows today's, which `isCurrent`, and a launch's page the one that it was given. */
export function ViewTabs(props: { view: View; native: JSX.Element; isCurrent?: boolean }) {
  const [search, setSearch] = useUrlState<{ tab: (typeof TABS)[number][0]; item: string; q: string }>();
  const isListed = () => props.view.items.some(({ key }) => key === search.item);
  const view = () => props.view;
  const searched = createUnlisted(view, () => (props.isCurrent ? search.q : undefined));
  const linked = createUnlisted(view, () => (props.isCurrent && !isListed() ? search.item : undefined));
  const unlisted = createMemo(
    () => {
      const found = [...searched(), ...linked().filter(({ key }) => key === search.item)];
      return [...new Map(found.map((item) => [item.key, item])).values()];
    },
    [],
    // Spares a large View from making its rows again at every key.
    { equals: (a, b) => a.length + b.length === 0 },
  );
  const hidden = () => unlistedIn(props.view) - unlisted().length;
  const rows = createMemo(() => rowsOf(props.view, unlisted()));
  const tab = () =>
    TABS.find(([id]) => id === search.tab)?.[0] ?? (rows().length > MOST_ROWS_DRAWN ? 'table' : 'graph');
  const selected = () => rows().find(({ id }) => id === search.item);
  const select = (id: string) =>
    id.startsWith('group:')
      ? setSearch({ tab: 'table', q: id.slice('group:'.length) })
      : setSearch({ item: id === search.item ? '' : id }, true);
  // On the document, since a click on the picture leaves the focus outside this part of the page.
  const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && search.item && setSearch({ item: '' }, true);
  document.addEventListener('keydown', closeOnEscape);
  onCleanup(() => document.removeEventListener('keydown', closeOnEscape));

  return (
    <>
      <Caveats view={props.view} />
      <div class="with-cascade">
        <div class="panels">
          <RequestCard view={props.view} selected={search.item} onSelect={select} />
          <Tabs
            label="How to show the View"
            tabs={TABS}
            current={tab()}
            onPick={(picked) => setSearch({ tab: picked })}
          />
          <div class="card">
            <Switch>
              <Match when={tab() === 'budget'}>
                <BudgetChart budget={props.view.budget} cwd={props.view.project.cwd} />
              </Match>
              <Match when={tab() === 'text'}>
                <ExactText view={props.view} />
              </Match>
              <Match when={tab() === 'native'}>{props.native}</Match>
              <Match when={!rows().length}>
                <Empty>
                  The model gets nothing here but the harness's own prompt. Bind a resource on the Overview to change
                  that.
                </Empty>
              </Match>
              <Match when={tab() === 'graph'}>
                <Graph rows={rows()} harness={props.view.harness.name} selected={search.item} onSelect={select} />
              </Match>
              <Match when={tab() === 'table'}>
                <ItemTable
                  rows={rows()}
                  query={search.q ?? ''}
                  selected={search.item}
                  onQuery={(q) => setSearch({ q }, true)}
                  onSelect={select}
                />
              </Match>
            </Switch>
            <Show when={hidden() > 0}>
              <p class="muted graph-foot">
                Also omitted: {plural(hidden(), 'more entry', 'more entries')} that nothing refers to.
                {props.isCurrent && " The table's search finds them by name."}
              </p>
            </Show>
          </div>
        </div>
        <Show when={selected()}>
          {(row) => <Cascade row={row()} view={props.view} onClose={() => setSearch({ item: '' }, true)} />}
        </Show>
      </div>
    </>
  );
}
