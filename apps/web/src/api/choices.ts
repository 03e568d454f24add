import type { HarnessInfo, List } from '@bindery/schema';
import { useUrlState } from '../components/url';
import { v1 } from './client';
import { createQuery } from './live';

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
  const page = createQuery(v1.catalog.$get, question);
  return () => page.value?.items.map(({ id }) => id) ?? [];
}

/** Each harness's id and name, for a picker. */
export function createHarnesses(
  isOffered: (harness: HarnessInfo) => boolean = () => true,
): () => (readonly [id: string, name: string])[] {
  const page = createQuery(v1.harnesses.$get);
  return () => page.value?.items.filter(isOffered).map(({ id, name }) => [id, name] as const) ?? [];
}
