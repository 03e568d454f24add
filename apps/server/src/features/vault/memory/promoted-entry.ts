// Bindery changes an entry that was made of a note only while it still says what a note said. After that it is the user's.
import { type Declared, expandPath, readText, withTilde } from '@bindery/engine';
import { listOfKind, splitKey } from '@bindery/schema';
import { type AppWithCatalog, isDeclaredInStore } from '../../../core';
import { bodyBelowFrontMatter } from '../front-matter';
import {
  draftEntryFromNote,
  type EntryDraftedFromNote,
  PROMOTION_TARGET_LISTS,
  type PromotionTargetList,
} from './entry-draft';
import type { Note, NoteChangeEffect } from './schema';

export interface PromotedEntry {
  readonly list: PromotionTargetList;
  readonly declared: Declared<PromotionTargetList>;
  readonly path: string;
  /** The text of its file. */
  readonly source: string;
  /** What each note with its present text would make of it. */
  readonly drafts: readonly EntryDraftedFromNote[];
}

export const promotionTargetListOfKey = (key: string): PromotionTargetList | undefined =>
  PROMOTION_TARGET_LISTS.find((list) => list === listOfKind(splitKey(key).kind));

export const unchangedTargetEffect = (target: string, why: string, fix: string): NoteChangeEffect => ({
  target,
  outcome: 'left',
  message: `${target} remains as it was, and the model can still get it: ${why}. ${fix}`,
});

/** The entry if Bindery may change it, why not if it may not, and nothing if it is gone. */
export function findPromotedEntry(
  app: AppWithCatalog,
  key: string,
  notes: readonly Note[],
): PromotedEntry | NoteChangeEffect | undefined {
  const { home } = app.machine;
  const list = promotionTargetListOfKey(key);
  const declared = list && app.catalog.current.get(list, splitKey(key).id);
  if (!list || !declared) return undefined;
  if (!isDeclaredInStore(declared))
    return unchangedTargetEffect(key, `it is declared in ${declared.origin.source}`, 'Change it there.');
  const drafts = notes
    .filter(({ promotions }) => promotions.includes(key))
    .map((note) => draftEntryFromNote(app, note, list, declared.entry.id));
  const [first] = drafts;
  if (!first || expandPath(declared.entry.path ?? '', home, '/') !== expandPath(first.entry.path, home, '/'))
    return unchangedTargetEffect(
      key,
      'it no longer takes its text from the note',
      'Change or delete it in the Catalog.',
    );
  const { path } = first;
  const source = readText(app.host, path);
  const matching = drafts.filter(
    ({ body }) => typeof source === 'string' && bodyBelowFrontMatter(source).body.trim() === body,
  );
  if (typeof source === 'string' && matching.length) return { list, declared, path, source, drafts: matching };
  const why = typeof source === 'string' ? 'its file or the note has been edited since' : `its file ${source.detail}`;
  return unchangedTargetEffect(key, why, `Edit ${withTilde(path, home)}, or delete the entry in the Catalog.`);
}
