import type { List } from '@bindery/schema';
import { api } from './client';
import { createLive } from './live';

const MOST_CHOICES = 1000;

/** The ids of a list, for a picker. */
export function createIds(list: () => List): () => string[] {
  const page = createLive(list, (name, signal) => api(`GET /v1/${name}`, { query: { limit: MOST_CHOICES }, signal }));
  return () => page.value?.items.map(({ id }) => id) ?? [];
}

export function createHarnesses() {
  const page = createLive(
    () => true,
    (_, signal) => api('GET /v1/harnesses', { signal }),
  );
  return () => page.value?.items ?? [];
}
