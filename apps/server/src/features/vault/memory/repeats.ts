import type { App } from '../../../core/app';
import { gistOf } from './core';
import { hasExpired, notesOn, shelfWith } from './notes';
import type { Note } from './schema';
import type { Shelf } from './scopes';

export type Repeats = readonly [Note, ...Note[]];

/** The notes that say the same, oldest first, with those seen most often first. */
export function repeatsAmong(notes: readonly Note[]): Repeats[] {
  const groups = new Map<string, [Note, ...Note[]]>();
  for (const note of notes.toSorted((a, b) => (a.created ?? '').localeCompare(b.created ?? ''))) {
    const gist = gistOf(note.text);
    if (gist && !groups.get(gist)?.push(note)) groups.set(gist, [note]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const livingOn = (app: App, shelf: Shelf): Note[] =>
  notesOn(app, shelf).filter((note) => ['active', 'promoted'].includes(note.status) && !hasExpired(app, note));

export const repeatsOf = (app: App, note: Note): Note[] =>
  livingOn(app, shelfWith(app, note)).filter(({ text }) => gistOf(text) === gistOf(note.text));
