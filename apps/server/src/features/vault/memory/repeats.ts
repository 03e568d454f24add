import type { App } from '../../../core';
import type { MemoryFolder } from './folders';
import { folderOfNote, isNoteInForce, notesIn } from './notes';
import type { Note } from './schema';
import { repeatKeyOf } from './warm-core';

export type RepeatGroup = readonly [Note, ...Note[]];

/** Groups the notes that repeat each other. The largest group comes first, and within a group the oldest note. */
export function groupRepeats(notes: readonly Note[]): RepeatGroup[] {
  const groups = new Map<string, [Note, ...Note[]]>();
  for (const note of notes.toSorted((a, b) => (a.created ?? '').localeCompare(b.created ?? ''))) {
    const repeatKey = repeatKeyOf(note.text);
    const group = groups.get(repeatKey);
    if (group) group.push(note);
    else if (repeatKey) groups.set(repeatKey, [note]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const unexpiredNotesIn = (app: Pick<App, 'files' | 'host' | 'machine'>, folder: MemoryFolder): Note[] =>
  notesIn(app, folder).filter((note) => isNoteInForce(app, note));

export const notesRepeating = (app: Pick<App, 'files' | 'host' | 'machine'>, note: Note): Note[] =>
  unexpiredNotesIn(app, folderOfNote(app, note)).filter(({ text }) => repeatKeyOf(text) === repeatKeyOf(note.text));
