import type { App } from '../../../core';
import { gistOf } from './warm-core';
import type { MemoryFolder } from './folders';
import { folderOfNote, hasExpired, notesIn } from './notes';
import type { Note } from './schema';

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

export const unexpiredNotesIn = (app: Pick<App, 'files' | 'host' | 'machine'>, memory: MemoryFolder): Note[] =>
  notesIn(app, memory).filter((note) => ['active', 'promoted'].includes(note.status) && !hasExpired(app, note));

export const repeatsOf = (app: Pick<App, 'files' | 'host' | 'machine'>, note: Note): Note[] =>
  unexpiredNotesIn(app, folderOfNote(app, note)).filter(({ text }) => gistOf(text) === gistOf(note.text));
