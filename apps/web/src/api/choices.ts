import type { List } from '@bindery/schema';
import { useUrlState } from '../components/url';
import { api } from './client';
import { createLive } from './live';

const MOST_CHOICES = 1000;

/** The ids of a list, for a picker. Nothing is fetched while `list` gives none. */
export function createIds(list: () => List | undefined): () => string[] {
  const [search] = useUrlState();
  // A project's own file may add entries, but never another project.
  const question = () =>
    list() && {
      list: list(),
      limit: MOST_CHOICES,
      project: list() === 'projects' ? undefined : search.project,
    };
  const page = createLive(question, (query, signal) => api('GET /v1/catalog', { query, signal }));
  return () => page.value?.items.map(({ id }) => id) ?? [];
}

export function createHarnesses() {
  const page = createLive(
    () => true,
    (_, signal) => api('GET /v1/harnesses', { signal }),
  );
  return () => page.value?.items ?? [];
}
