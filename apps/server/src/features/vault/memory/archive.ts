import { freeName } from '@bindery/engine';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../../core';
import { changeVault, writeVaultFile } from '../files';
import { allMemoryFolders, type MemoryFolder } from './folders';
import { folderOfNote, hasExpired, notesIn, requireNote, updateNoteFields, updateNotesSkippingFaulty } from './notes';
import { repeatsOf, unexpiredNotesIn } from './repeats';
import type { ArchiveResult, Note } from './schema';
import {
  warmCorePath,
  readWarmCoreForEdit,
  repeatKeyOf,
  whyNotInWarmCore,
  withWarmCoreLine,
  withoutWarmCoreLines,
} from './warm-core';

/** Returns whether it removed any line. */
function removeFromCore(
  app: Pick<App, 'host' | 'machine'>,
  folder: MemoryFolder,
  repeatKeys: ReadonlySet<string>,
): boolean {
  const core = readWarmCoreForEdit(app, folder);
  const rest = withoutWarmCoreLines(core, repeatKeys);
  if (rest !== core) writeVaultFile(app, warmCorePath(folder), rest);
  return rest !== core;
}

/**
 * Marks a note and its repeats as superseded. If it had a line in the core, the correction replaces that line where the
 * core allows it.
 */
export function supersedeNote(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  old: Note,
  correction: Pick<Note, 'scope' | 'class' | 'text' | 'expires'>,
  folder: MemoryFolder,
): { replacedCoreLine: boolean; warning?: string } {
  updateNoteFields(app, old, { status: 'superseded' });
  updateNotesSkippingFaulty(app, repeatsOf(app, old), { status: 'superseded' });
  const oldFolder = folderOfNote(app, old);
  if (!removeFromCore(app, oldFolder, new Set([repeatKeyOf(old.text)]))) {
    const warning = `The old note's line was not found, and may still be sent in other words: check ${warmCorePath(oldFolder)}.`;
    return { replacedCoreLine: false, warning: old.status === 'promoted' ? warning : undefined };
  }
  const core = readWarmCoreForEdit(app, folder);
  if (whyNotInWarmCore(core, correction)) return { replacedCoreLine: false };
  writeVaultFile(
    app,
    warmCorePath(folder),
    withWarmCoreLine(
      withoutWarmCoreLines(core, new Set([repeatKeyOf(correction.text)])),
      correction.class,
      correction.text,
    ),
  );
  return { replacedCoreLine: true };
}

/**
 * Moves notes to the archive, and removes their lines from the core unless a remaining note says the same. Returns
 * whether it removed any line.
 */
function archiveNotes(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  folder: MemoryFolder,
  notes: readonly Note[],
): boolean {
  if (!notes.length) return false;
  const stillNoted = new Set(
    unexpiredNotesIn(app, folder).flatMap((note) =>
      notes.some(({ path }) => path === note.path) ? [] : repeatKeyOf(note.text),
    ),
  );
  const gone = new Set(
    notes
      .filter(({ status }) => status !== 'active')
      .map(({ text }) => repeatKeyOf(text))
      .filter((repeatKey) => !stillNoted.has(repeatKey)),
  );
  const removedLine = removeFromCore(app, folder, gone);
  const inArchive = (name: string) => join(folder.dir, 'archive', `${name}.md`);
  mkdirSync(join(folder.dir, 'archive'), { recursive: true });
  for (const note of notes) {
    const path = inArchive(freeName(note.id, (name) => app.host.stat(inArchive(name)) !== undefined));
    renameSync(note.path, path);
    updateNotesSkippingFaulty(app, [{ ...note, path }], { status: 'archived' });
  }
  return removedLine;
}

export function archiveOutdatedNotes(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>): ArchiveResult {
  const archived = allMemoryFolders(app)
    .filter(({ scope }) => scope !== 'global')
    .flatMap((folder) =>
      changeVault(app, 'memory', () => {
        const notes = notesIn(app, folder).filter(({ status }) => status !== 'archived');
        const due = notes.filter((note) => note.status === 'superseded' || hasExpired(app, note));
        archiveNotes(app, folder, due);
        return due.map(({ id, status }) => ({ id, why: status === 'superseded' ? status : 'expired' }));
      }),
    );
  return { archived };
}

export const forgetNote = (app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, id: string): ArchiveResult =>
  changeVault(app, 'memory', () => {
    const note = requireNote(app, id);
    const folder = folderOfNote(app, note);
    const repeats = notesIn(app, folder).filter(
      ({ status, text }) => status !== 'archived' && repeatKeyOf(text) === repeatKeyOf(note.text),
    );
    const lineStays = !archiveNotes(app, folder, repeats) && note.status === 'promoted';
    const why = lineStays ? `forgotten, but its line was not found: check ${warmCorePath(folder)}` : 'forgotten';
    return { archived: repeats.map((one) => ({ id: one.id, why })) };
  });
