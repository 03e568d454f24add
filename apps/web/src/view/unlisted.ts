import { type Item, unlistedIn, type View } from '@bindery/schema';
import { createMemo } from 'solid-js';
import { v1 } from '../api/client';
import { createQuery } from '../api/live';
import { placeOf } from './place';

/** A View lists only the first of the entries that nothing refers to. This asks for the others that match some words. */
export function createUnlisted(view: () => View, words: () => string | undefined): () => readonly Item[] {
  const found = createQuery(v1.explain.$get, () => {
    const omitted = words()?.trim();
    if (!omitted || !unlistedIn(view())) return undefined;
    return { ...placeOf(view()), profile: view().profile.id, harness: view().harness.id, omitted };
  });
  const unlisted = createMemo(() => {
    if (!found.value) return [];
    const listed = new Set(view().items.map(({ key }) => key));
    return found.value.items.filter(({ key }) => !listed.has(key));
  });
  return unlisted;
}
