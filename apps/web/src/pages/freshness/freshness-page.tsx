import { CHECK_STATES, type CheckState, type FreshnessPage as Page, formatNumber, plural } from '@bindery/schema';
import { createSignal, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { stateName } from '../../components/badge';
import { clockOf } from '../../components/format';
import { Checkbox } from '../../components/inputs';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Tabs } from '../../components/tabs';
import { UnusedFiles } from '../../components/unused-files';
import { useUrlState } from '../../components/url';
import { Checklist } from './checklist';

const totalOf = (counts: Page['counts']) => Object.values(counts).reduce((sum, count) => sum + count, 0);

function verdictOn({ counts }: Page): string {
  const bad = CHECK_STATES.slice(0, 3).flatMap((state) =>
    counts[state] ? `${formatNumber(counts[state])} ${stateName(state)}` : [],
  );
  if (!totalOf(counts)) return 'There is nothing to check yet.';
  return bad.length
    ? `${bad.join(', ')}, of ${plural(totalOf(counts), 'check')}.`
    : `Nothing is missing or stale, of ${plural(totalOf(counts), 'check')}.`;
}

export function FreshnessPage() {
  const [search, setSearch] = useUrlState<{ state: CheckState | ''; unused: string; cursor: string }>();
  const question = () => ({
    project: search.unused ? undefined : search.project,
    state: search.state || undefined,
    inUse: !search.unused,
    cursor: search.cursor,
  });
  const page = createQuery(v1.freshness.$get, question);
  const catalog = createQuery(v1.catalog.$get, () => ({ project: search.project, limit: 1 }));
  const [checked, setChecked] = createSignal<string>();
  const recheck = createAction(() =>
    api(v1.freshness.$get, { query: { limit: 1 } }).then(() =>
      setChecked(`Checked at ${clockOf(new Date().toISOString())}`),
    ),
  );
  return (
    <>
      <Verdict
        title="Freshness"
        detail="Checked on this machine, whenever a file changes. Nothing is contacted, so none of this says that a server is up."
        actions={
          <>
            <Checkbox
              label="Include unused entries"
              value={Boolean(search.unused)}
              onChange={(on) => setSearch({ unused: on ? '1' : '', cursor: '' })}
            />
            <button aria-busy={recheck.busy()} onClick={() => recheck.run()}>
              {recheck.busy() ? 'Checking…' : (checked() ?? 'Check again')}
            </button>
          </>
        }
      >
        {page.value ? verdictOn(page.value) : 'Freshness'}
      </Verdict>
      <UnusedFiles each={catalog.value?.unusedFiles} />
      <Loaded live={page}>
        {(loaded) => (
          <>
            <Tabs
              label="Filter by state"
              tabs={[
                ['', `all ${totalOf(loaded().counts)}`],
                ...CHECK_STATES.map((state) => [state, `${stateName(state)} ${loaded().counts[state]}`] as const),
              ]}
              current={search.state ?? ''}
              onPick={(state) => setSearch({ state, cursor: '' })}
            />
            <div class="card">
              <Show
                when={loaded().items.length}
                fallback={
                  <Empty>
                    No checks here. Paths, SSH aliases, commands and dates are checked once a project uses them.
                  </Empty>
                }
              >
                <Checklist rows={loaded().items} />
              </Show>
              <Pager next={loaded().next} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
