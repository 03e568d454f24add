import type { App } from '../../../core';
import type { MemoryFolder } from './folders';
import { folderOfNote, isNoteActive, readNotesInFolder } from './notes';
import type { Note } from './schema';
import { duplicateKeyOfNoteText } from './warm-core';

export type DuplicateNoteGroup = readonly [Note, ...Note[]];

/** Groups the notes that repeat each other. The largest group comes first, and within a group the oldest note. */
export function groupDuplicateNotes(notes: readonly Note[]): DuplicateNoteGroup[] {
  const groups = new Map<string, [Note, ...Note[]]>();
  for (const note of notes.toSorted((a, b) => (a.created ?? '').localeCompare(b.created ?? ''))) {
    const repeatKey = duplicateKeyOfNoteText(note.text);
    const group = groups.get(repeatKey);
    if (group) group.push(note);
    else if (repeatKey) groups.set(repeatKey, [note]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const unexpiredNotesIn = (app: Pick<App, 'files' | 'host' | 'machine'>, folder: MemoryFolder): Note[] =>
  readNotesInFolder(app, folder).filter((note) => isNoteActive(app, note));

export const findDuplicatesOfNote = (app: Pick<App, 'files' | 'host' | 'machine'>, note: Note): Note[] =>
  unexpiredNotesIn(app, folderOfNote(app, note)).filter(
    ({ text }) => duplicateKeyOfNoteText(text) === duplicateKeyOfNoteText(note.text),
  );
