import { CHECK_STATES, type CheckState, type FreshnessPage as Page, plural } from '@bindery/schema';
import { createSignal, Show } from 'solid-js';
import { api } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Empty, Loaded, Tabs, Verdict } from '../../components/basics';
import { clockOf } from '../../components/format';
import { Checkbox } from '../../components/inputs';
import { Pager } from '../../components/pager';
import { useUrlState } from '../../components/url';
import { Checklist } from './checklist';

const nameOf = (state: CheckState) => state.replace('check-failed', 'could not check');
const totalOf = (counts: Page['counts']) => Object.values(counts).reduce((sum, count) => sum + count, 0);

function verdictOn({ counts }: Page): string {
  const bad = CHECK_STATES.slice(0, 3).flatMap((state) =>
    counts[state] ? `${counts[state].toLocaleString('en')} ${nameOf(state)}` : [],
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
  const page = createLive(question, (query, signal) => api('GET /v1/freshness', { query, signal }));
  const [checkedAt, setCheckedAt] = createSignal<string>();
  const recheck = createAction(() =>
    api('GET /v1/freshness', { query: { limit: 1 } }).then(() => setCheckedAt(clockOf(new Date().toISOString()))),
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
              {recheck.busy() ? 'Checking…' : checkedAt() ? `Checked at ${checkedAt()}` : 'Check again'}
            </button>
          </>
        }
      >
        {page.value ? verdictOn(page.value) : 'Freshness'}
      </Verdict>
      <Loaded live={page}>
        {(loaded) => (
          <>
            <Tabs
              label="Filter by state"
              tabs={[
                ['', `all ${totalOf(loaded().counts)}`],
                ...CHECK_STATES.map((state) => [state, `${nameOf(state)} ${loaded().counts[state]}`] as const),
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
