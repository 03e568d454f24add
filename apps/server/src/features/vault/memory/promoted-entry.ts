// Bindery changes an entry that was made of a note only while it still says what a note said. After that it is the user's.
import { type Declared, expandPath, readText, withTilde } from '@bindery/engine';
import { listOfKind, splitKey } from '@bindery/schema';
import { type CatalogContext, isStored } from '../../../core';
import { bodyOf } from '../front-matter';
import { draftEntry, type EntryDraft, PROMOTED_LISTS, type PromotedList } from './entry-draft';
import type { Note, NoteEffect } from './schema';

export interface PromotedEntry {
  readonly list: PromotedList;
  readonly declared: Declared<PromotedList>;
  readonly path: string;
  /** The text of its file. */
  readonly source: string;
  /** What each note with its present text would make of it. */
  readonly drafts: readonly EntryDraft[];
}

export const promotedListOf = (key: string): PromotedList | undefined =>
  PROMOTED_LISTS.find((list) => list === listOfKind(splitKey(key).kind));

export const leftAlone = (target: string, why: string, fix: string): NoteEffect => ({
  target,
  outcome: 'left',
  message: `${target} remains as it was, and the model can still get it: ${why}. ${fix}`,
});

/** The entry if Bindery may change it, why not if it may not, and nothing if it is gone. */
export function findPromotedEntry(
  app: CatalogContext,
  key: string,
  notes: readonly Note[],
): PromotedEntry | NoteEffect | undefined {
  const { home } = app.machine;
  const list = promotedListOf(key);
  const declared = list && app.catalog.current.get(list, splitKey(key).id);
  if (!list || !declared) return undefined;
  if (!isStored(declared)) return leftAlone(key, `it is declared in ${declared.origin.source}`, 'Change it there.');
  const drafts = notes
    .filter(({ promotions }) => promotions.includes(key))
    .map((note) => draftEntry(app, note, list, declared.entry.id));
  const [first] = drafts;
  if (!first || expandPath(declared.entry.path ?? '', home, '/') !== expandPath(first.entry.path, home, '/'))
    return leftAlone(key, 'it no longer takes its text from the note', 'Change or delete it in the Catalog.');
  const { path } = first;
  const source = readText(app.host, path);
  const matching = drafts.filter(({ body }) => typeof source === 'string' && bodyOf(source).body.trim() === body);
  if (typeof source === 'string' && matching.length) return { list, declared, path, source, drafts: matching };
  const why = typeof source === 'string' ? 'its file or the note has been edited since' : `its file ${source.detail}`;
  return leftAlone(key, why, `Edit ${withTilde(path, home)}, or delete the entry in the Catalog.`);
}
