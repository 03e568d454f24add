import { A } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { v1 } from '../api/client';
import { createQuery } from '../api/live';
import { useUrlState } from './url';

const MOST_OFFERED = 5;

/** The ways on from an address that names a project which the catalog does not have. */
export function UnknownProjectNote(props: { projects: readonly string[]; onPick: (project: string) => void }) {
  const [search] = useUrlState();
  // The list of projects may be behind or cut short, so the server has the last word.
  const asked = createQuery(v1.catalog.$get, () =>
    search.project && !props.projects.includes(search.project) ? { project: search.project, limit: 1 } : undefined,
  );
  const key = () =>
    !asked.pending && asked.problem?.code === 'project-unknown' ? `project:${search.project}` : undefined;
  const history = createQuery(v1.history.$get, () => (key() ? { key: key(), limit: 1 } : undefined));
  return (
    <Show when={key()}>
      {(unknown) => (
        <p class="note warn row">
          <b>The project "{search.project}" is not in the catalog.</b>
          <For each={props.projects.slice(0, MOST_OFFERED)}>
            {(project) => (
              <button type="button" class="small" onClick={() => props.onPick(project)}>
                Switch to {project}
              </button>
            )}
          </For>
          <button type="button" class="small" onClick={() => props.onPick('')}>
            Choose automatically
          </button>
          <Show when={history.value?.items.length}>
            <A href={`/history?${new URLSearchParams({ key: unknown() })}`}>Bring it back in History</A>
          </Show>
        </p>
      )}
    </Show>
  );
}
