import { LAUNCH_STATUSES, type LaunchStatus, plural } from '@bindery/schema';
import { createEffect, createSignal, on, Show } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createLive, readAllPages } from '../../api/live';
import { token } from '../../api/token';
import { Select, TextInput } from '../../components/inputs';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { useUrlState } from '../../components/url';
import { LaunchForm } from './later-launch-form';
import { LaunchTable } from './launch-table';
import { OUTCOMES } from './outcomes';

export function LaunchesPage() {
  const [search, setSearch] = useUrlState<{
    q: string;
    profile: string;
    harness: string;
    status: LaunchStatus | '';
    cursor: string;
    new: string;
  }>();
  const filter = () => ({ project: search.project, profile: search.profile, harness: search.harness, q: search.q });
  const page = createLive(
    () => ({ ...filter(), status: search.status || undefined, cursor: search.cursor }),
    async (query, signal) => {
      const list = (more: object) => api(v1.launches.$get, { query: { ...query, ...more }, signal });
      const mayRun = !query.cursor && (query.status ?? 'running') === 'running';
      const found = await list({ limit: 50 });
      // One that began long ago is on a later page.
      const all =
        mayRun && found.next ? await readAllPages((paging) => list({ ...paging, status: 'running' })) : found.items;
      return {
        ...found,
        running: all.filter(({ status }) => status === 'running').length,
        asked: JSON.stringify(query),
      };
    },
    ({ items }) => items.some(({ status }) => status === 'running'),
  );
  const isFiltered = () => Boolean(search.q || search.profile || search.harness || search.status);
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();

  // New arrivals are announced, and move no row until they are asked for.
  const [top, setTop] = createSignal<string>();
  const showLatest = () => setTop(page.value?.items[0]?.id);
  createEffect(on(() => page.value?.asked, showLatest));
  createEffect(() => top() ?? showLatest());
  const arrivals = () => Math.max(0, page.value?.items.findIndex(({ id }) => id === top()) ?? 0);

  const verdict = () => {
    const items = page.value?.items ?? [];
    if (search.cursor) return `This page has ${plural(items.length, 'earlier launch', 'earlier launches')}.`;
    const running = page.value?.running;
    if (running) return `${plural(running, 'launch is', 'launches are')} running.`;
    if (!items[0])
      return isFiltered()
        ? 'No launch matches.'
        : `Nothing has been launched ${search.project ? `in ${search.project} ` : ''}yet.`;
    return `The latest launch here, of ${items[0].profile}, ${OUTCOMES[items[0].status]}.`;
  };
  const any = ['', 'Any'] as const;
  return (
    <>
      <Verdict
        title="Launches"
        detail="Each record keeps exactly what the agent was given, and no prompt or output unless asked."
        actions={
          <button
            class={search.new ? '' : 'primary'}
            aria-expanded={Boolean(search.new)}
            onClick={() => setSearch({ new: search.new ? '' : '1' })}
          >
            {search.new ? 'Close the form' : 'New launch'}
          </button>
        }
      >
        {page.value ? verdict() : 'Launches'}
      </Verdict>
      <Show when={search.new}>
        <LaunchForm />
      </Show>
      <div class="card">
        <div class="row toolbar searchable">
          <TextInput
            inline
            label="Search"
            type="search"
            placeholder={token() ? 'Title, branch, file or skill' : 'Branch or skill'}
            value={search.q ?? ''}
            onChange={(q) => setSearch({ q, cursor: '' }, true)}
          />
          <Select
            inline
            label="Show Profile"
            value={search.profile ?? ''}
            options={[any, ...profiles()]}
            onChange={(profile) => setSearch({ profile, cursor: '' })}
          />
          <Select
            inline
            label="on"
            value={search.harness ?? ''}
            options={[any, ...harnesses()]}
            onChange={(harness) => setSearch({ harness, cursor: '' })}
          />
          <Select
            inline
            label="with outcome"
            value={search.status ?? ''}
            options={[any, ...LAUNCH_STATUSES]}
            onChange={(status) => setSearch({ status: status as LaunchStatus, cursor: '' })}
          />
          <span role="status">
            <Show when={arrivals()}>
              <button class="link" onClick={showLatest}>
                Show {plural(arrivals(), 'new launch', 'new launches')}
              </button>
            </Show>
          </span>
        </div>
        <Show when={!token()}>
          <p class="muted">Titles and changed files are neither shown nor searched until this browser is unlocked.</p>
        </Show>
        <Loaded live={page}>
          {(loaded) => (
            <Show
              when={loaded().items.length}
              fallback={
                <Empty>
                  <Show
                    when={isFiltered()}
                    fallback={
                      <>
                        Launches from here, from the API and from <code>bindery run</code> appear in this list.
                      </>
                    }
                  >
                    <button
                      class="link"
                      onClick={() => setSearch({ q: '', profile: '', harness: '', status: '', cursor: '' })}
                    >
                      Clear the search and the filters
                    </button>
                  </Show>
                </Empty>
              }
            >
              <LaunchTable launches={loaded().items.slice(arrivals())} />
              <Pager next={loaded().next} />
            </Show>
          )}
        </Loaded>
      </div>
    </>
  );
}
