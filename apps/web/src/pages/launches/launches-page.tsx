import { LAUNCH_STATUSES, type LaunchStatus, plural } from '@bindery/schema';
import { createEffect, createSignal, on, Show } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { Select } from '../../components/inputs';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { useUrlState } from '../../components/url';
import { LaunchForm } from './launch-form';
import { LaunchTable } from './launch-table';
import { OUTCOMES } from './outcomes';

export function LaunchesPage() {
  const [search, setSearch] = useUrlState<{
    profile: string;
    harness: string;
    status: LaunchStatus | '';
    cursor: string;
    new: string;
  }>();
  const question = () => ({
    project: search.project,
    profile: search.profile,
    harness: search.harness,
    status: search.status || undefined,
    cursor: search.cursor,
    limit: 50,
  });
  const page = createLive(question, (query, signal) =>
    api(v1.launches.$get, { query, signal }).then((found) => ({ ...found, asked: JSON.stringify(query) })),
  );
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
    const running = items.filter(({ status }) => status === 'running').length;
    if (running) return `${plural(running, 'launch is', 'launches are')} running.`;
    if (!items[0])
      return search.profile || search.harness || search.status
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
        <div class="row toolbar">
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
        <Loaded live={page}>
          {(loaded) => (
            <Show
              when={loaded().items.length}
              fallback={
                <Empty>
                  Launches from here, from the API and from <code>bindery run</code> appear in this list.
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
