// What happens to a note's line in the core when the note is corrected, archived or restored.
import { oneLine, withTilde } from '@bindery/engine';
import type { App } from '../../../core';
import { writeVaultFile } from '../files';
import type { MemoryFolder } from './folders';
import { folderOfNote } from './notes';
import { groupRepeats, type RepeatGroup } from './repeats';
import type { Note, NoteEffect } from './schema';
import {
  readWarmCoreForEdit,
  repeatKeyOf,
  warmCoreItemsFor,
  warmCorePath,
  whyNotInWarmCore,
  withoutWarmCoreLines,
  withWarmCoreItem,
  withWarmCoreLine,
} from './warm-core';

type Writer = Pick<App, 'host' | 'machine'>;

const coreEffect = (outcome: NoteEffect['outcome'], message: string): NoteEffect[] => [
  { target: 'core', outcome, message },
];

const lineNotFound = (app: Writer, folder: MemoryFolder) =>
  coreEffect(
    'left',
    `The note's line was not found, and may still be sent in other words: check ${withTilde(warmCorePath(folder), app.machine.home)}.`,
  );

/** Reads first and writes on request, so that a core which cannot be read stops a correction before it has begun. */
export function planCoreCorrection(
  app: Writer,
  repeats: RepeatGroup,
  folder: MemoryFolder,
  correction: Pick<Note, 'scope' | 'class' | 'text' | 'expires'>,
): { removed: string; isReplaced: boolean; effects: NoteEffect[]; write: () => void } {
  const [old] = repeats;
  const oldFolder = folderOfNote(app, old);
  const before = readWarmCoreForEdit(app, oldFolder);
  const removed = warmCoreItemsFor(before, old.text);
  if (!removed) {
    const effects = repeats.some(({ status }) => status === 'promoted') ? lineNotFound(app, oldFolder) : [];
    return { removed, isReplaced: false, effects, write: () => undefined };
  }
  const rest = withoutWarmCoreLines(before, new Set([repeatKeyOf(old.text)]));
  const cores = new Map([[warmCorePath(oldFolder), rest]]);
  const target = cores.get(warmCorePath(folder)) ?? readWarmCoreForEdit(app, folder);
  const why = whyNotInWarmCore(target, correction);
  if (!why && !warmCoreItemsFor(target, correction.text))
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
export function removeCoreLines(
  app: Writer,
  folder: MemoryFolder,
  notes: readonly Note[],
): { removed: Map<string, string>; effects: NoteEffect[] } {
  const core = readWarmCoreForEdit(app, folder);
  const removed = new Map<string, string>();
  const effects = groupRepeats(notes).flatMap((repeats) => {
    const [{ text }] = repeats;
    const items = warmCoreItemsFor(core, text);
    if (!items) return repeats.some(({ status }) => status === 'promoted') ? lineNotFound(app, folder) : [];
    removed.set(repeatKeyOf(text), items);
    return coreEffect('withdrawn', `"${oneLine(text)}" is out of the warm core.`);
  });
  if (removed.size) writeVaultFile(app, warmCorePath(folder), withoutWarmCoreLines(core, new Set(removed.keys())));
  return { removed, effects };
}

export function restoreCoreLine(app: Writer, note: Note, items: string): NoteEffect[] {
  const folder = folderOfNote(app, note);
  const core = readWarmCoreForEdit(app, folder);
  if (!warmCoreItemsFor(core, note.text)) {
    const why = whyNotInWarmCore(core, note);
    if (why) return coreEffect('left', `Its line cannot go back into the warm core: ${why}.`);
    writeVaultFile(app, warmCorePath(folder), withWarmCoreItem(core, note.class, items));
  }
  return coreEffect('restored', 'Its line is back in the warm core.');
}
