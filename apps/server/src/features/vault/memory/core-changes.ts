// What happens to a note's line in the core when the note is corrected, archived or restored.
import { oneLine, withTilde } from '@bindery/engine';
import type { App } from '../../../core';
import { writeVaultFile } from '../files';
import type { MemoryFolder } from './folders';
import { folderOfNote } from './notes';
import { groupDuplicateNotes, type DuplicateNoteGroup } from './repeats';
import type { Note, NoteChangeEffect } from './schema';
import {
  readWarmCoreForEdit,
  duplicateKeyOfNoteText,
  warmCoreItemsMatching,
  warmCorePath,
  whyNotInWarmCore,
  withoutWarmCoreLines,
  withWarmCoreItem,
  withWarmCoreLine,
} from './warm-core';

type Writer = Pick<App, 'host' | 'machine'>;

const coreEffect = (outcome: NoteChangeEffect['outcome'], message: string): NoteChangeEffect[] => [
  { target: 'core', outcome, message },
];

const lineNotFound = (app: Writer, folder: MemoryFolder) =>
  coreEffect(
    'left',
    `The note's line was not found, and may still be sent in other words: check ${withTilde(warmCorePath(folder), app.machine.home)}.`,
  );

/** Reads first and writes on request, so that a core which cannot be read stops a correction before it has begun. */
export function planWarmCoreCorrection(
  app: Writer,
  repeats: DuplicateNoteGroup,
  folder: MemoryFolder,
  correction: Pick<Note, 'scope' | 'class' | 'text' | 'expires'>,
): { removed: string; isReplaced: boolean; effects: NoteChangeEffect[]; write: () => void } {
  const [old] = repeats;
  const oldFolder = folderOfNote(app, old);
  const before = readWarmCoreForEdit(app, oldFolder);
  const removed = warmCoreItemsMatching(before, old.text);
  if (!removed) {
    const effects = repeats.some(({ status }) => status === 'promoted') ? lineNotFound(app, oldFolder) : [];
    return { removed, isReplaced: false, effects, write: () => undefined };
  }
  const rest = withoutWarmCoreLines(before, new Set([duplicateKeyOfNoteText(old.text)]));
  const cores = new Map([[warmCorePath(oldFolder), rest]]);
  const target = cores.get(warmCorePath(folder)) ?? readWarmCoreForEdit(app, folder);
  const why = whyNotInWarmCore(target, correction);
  if (!why && !warmCoreItemsMatching(target, correction.text))
    cores.set(warmCorePath(folder), withWarmCoreLine(target, correction.class, correction.text));
  return {
    removed,
    isReplaced: !why,
    effects: why
      ? coreEffect('withdrawn', `The old line is out of the warm core, and the correction is not in it: ${why}.`)
      : coreEffect('corrected', 'It replaces the old line in the warm core.'),
    write: () => cores.forEach((text, path) => writeVaultFile(app, path, text)),
  };
}

/** Returns what it removed, as that was written, by the repeat key of the notes. */
export function removeWarmCoreLines(
  app: Writer,
  folder: MemoryFolder,
  notes: readonly Note[],
): { removed: Map<string, string>; effects: NoteChangeEffect[] } {
  const core = readWarmCoreForEdit(app, folder);
  const removed = new Map<string, string>();
  const effects = groupDuplicateNotes(notes).flatMap((repeats) => {
    const [{ text }] = repeats;
    const items = warmCoreItemsMatching(core, text);
    if (!items) return repeats.some(({ status }) => status === 'promoted') ? lineNotFound(app, folder) : [];
    removed.set(duplicateKeyOfNoteText(text), items);
    return coreEffect('withdrawn', `"${oneLine(text)}" is out of the warm core.`);
  });
  if (removed.size) writeVaultFile(app, warmCorePath(folder), withoutWarmCoreLines(core, new Set(removed.keys())));
  return { removed, effects };
}

export function restoreWarmCoreLine(app: Writer, note: Note, items: string): NoteChangeEffect[] {
  const folder = folderOfNote(app, note);
  const core = readWarmCoreForEdit(app, folder);
  if (!warmCoreItemsMatching(core, note.text)) {
    const why = whyNotInWarmCore(core, note);
    if (why) return coreEffect('left', `Its line cannot go back into the warm core: ${why}.`);
    writeVaultFile(app, warmCorePath(folder), withWarmCoreItem(core, note.class, items));
  }
  return coreEffect('restored', 'Its line is back in the warm core.');
}
