import { plural, problemCount, type View } from '@bindery/schema';
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js';
import { Badge, Diagnostics, Empty, Tabs } from '../components/basics';
import { useUrlState } from '../components/url';
import { BudgetChart } from './budget-chart';
import { Cascade } from './cascade';
import { ExactText } from './exact-text';
import { Graph, MOST_ROWS_DRAWN } from './graph';
import { ItemTable } from './item-table';
import { rowsOf } from './rows';

const TABS = [
  ['graph', 'Graph'],
  ['table', 'Table'],
  ['budget', 'Budget'],
  ['text', 'Text and command'],
  ['native', 'Native files'],
] as const;

export function sizeOf({ items, native, budget, diagnostics }: View): string {
  const included = items.filter(({ inclusion }) => inclusion !== 'omitted').length;
  const files = native.filter(({ tokens }) => tokens > 0).length;
  return `${plural(included, 'item')} and ${plural(files, 'native file')}, about ${plural(budget.total, 'token')}, with ${problemCount(diagnostics)}`;
}

/** A View from every side. Explain shows today's, and a launch's page the one that it was given. */
export function ViewTabs(props: { view: View; native: JSX.Element }) {
  const [search, setSearch] = useUrlState<{ tab: (typeof TABS)[number][0]; item: string; q: string }>();
  const rows = createMemo(() => rowsOf(props.view));
  const tab = () =>
    TABS.find(([id]) => id === search.tab)?.[0] ?? (rows().length > MOST_ROWS_DRAWN ? 'table' : 'graph');
  const selected = () => (['graph', 'table'].includes(tab()) ? rows().find(({ id }) => id === search.item) : undefined);
  const select = (id: string) =>
    id.startsWith('group:')
      ? setSearch({ tab: 'table', q: id.slice('group:'.length) })
      : setSearch({ item: id === search.item ? '' : id }, true);
  const unlisted = () =>
    props.view.omitted.reduce((sum, { count }) => sum + count, 0) -
    props.view.items.filter(({ target }) => !target).length;
  return (
    <>
      <Diagnostics each={props.view.diagnostics} first={3} />
      <For each={props.view.waived}>
        {(waived) => (
          <p class="muted">
            <Badge is="waived" /> {waived.message} Waived by {waived.waiver.source}. {waived.waiver.reason}
          </p>
        )}
      </For>
      <div class="findings">
        <For each={props.view.rules}>
          {(rule) => (
            <div class="finding">
              <Badge is={rule.enforced ? 'enforced' : 'warning'}>{rule.enforced ? 'enforced' : 'not enforced'}</Badge>
              <p>
                <b>{rule.rule}</b>{' '}
                <span class="muted">
                  {rule.enforced ? `by ${props.view.harness.name}: ${rule.detail}` : rule.detail}
                </span>
              </p>
            </div>
          )}
        </For>
      </div>
      <Tabs label="How to show the View" tabs={TABS} current={tab()} onPick={(picked) => setSearch({ tab: picked })} />
      <div class="with-cascade" onKeyDown={(event) => event.key === 'Escape' && setSearch({ item: '' }, true)}>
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
          <Show when={unlisted() > 0}>
            <p class="muted graph-foot">
              {plural(unlisted(), 'more entry', 'more entries')} that nothing refers to are omitted too.
            </p>
          </Show>
        </div>
        <Show when={selected()}>
          {(row) => <Cascade row={row()} view={props.view} onClose={() => setSearch({ item: '' }, true)} />}
        </Show>
      </div>
    </>
  );
}
