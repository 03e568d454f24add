import { freeName, hashOf, unique } from '@bindery/engine';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { App, AppWithCatalog } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVaultUnderLock, moveVaultFile } from '../files';
import { redactSecretsInValue } from '../secrets';
import { removeWarmCoreLines } from './core-changes';
import { allMemoryFolders, type MemoryFolder } from './folders';
import { requireNote } from './lookup';
import { allNotes, folderOfNote, hasNoteExpired, isNoteActive, readNotesInFolder, updateReadableNotes } from './notes';
import { unexpiredNotesIn } from './repeats';
import type { NoteArchiveResult, Note, OutdatedNotes } from './schema';
import { duplicateKeyOfNoteText } from './warm-core';
import { withdrawPromotedEntry } from './withdraw';

/** Each note's front matter keeps what a restore needs: its status, its line of the core, and which notes went with it. */
function moveToArchive(
  app: AppWithCatalog,
  folder: MemoryFolder,
  notes: readonly Note[],
  whyOf: (note: Note) => string,
): NoteArchiveResult {
  const going = new Set(notes.map(({ path }) => path));
  const staying = unexpiredNotesIn(app, folder).filter(({ path }) => !going.has(path));
  const stillNoted = new Set(staying.map(({ text }) => duplicateKeyOfNoteText(text)));
  const { removed, effects } = removeWarmCoreLines(
    app,
    folder,
    notes.filter(({ status, text }) => status !== 'active' && !stillNoted.has(duplicateKeyOfNoteText(text))),
  );
  const inArchive = (name: string) => join(folder.dir, 'archive', `${name}.md`);
  const archivedWith = `batch-${randomBytes(4).toString('hex')}`;
  const archived = notes.map((note) => {
    const archivedAs = freeName(note.id, (name) => app.host.stat(inArchive(name)) !== undefined);
    const coreLine = removed.get(duplicateKeyOfNoteText(note.text));
    moveVaultFile(note.path, inArchive(archivedAs));
    updateReadableNotes(app, [{ ...note, path: inArchive(archivedAs) }], {
      status: 'archived',
      statusBefore: note.status,
      archivedWith,
      ...(coreLine && { coreLine }),
    });
    return { id: note.id, why: whyOf(note), archivedAs };
  });
  return { archived, effects };
}

/** A line of the core, or an entry that was made of the notes, goes with them unless a current note stands behind it. */
function archiveNotes(app: AppWithCatalog, notes: readonly Note[], whyOf: (note: Note) => string): NoteArchiveResult {
  const moved = allMemoryFolders(app).flatMap((folder) => {
    const own = notes.filter(({ scope, owner }) => scope === folder.scope && owner === folder.owner);
    return own.length ? moveToArchive(app, folder, own, whyOf) : [];
  });
  const all = allNotes(app);
  const upheld = new Set(all.filter((note) => isNoteActive(app, note)).flatMap(({ promotions }) => promotions));
  const keys = unique(notes.flatMap(({ promotions }) => promotions)).filter((key) => !upheld.has(key));
  return redactSecretsInValue(app, {
    archived: moved.flatMap(({ archived }) => archived),
    effects: [
      ...moved.flatMap(({ effects }) => effects),
      ...keys.flatMap((key) => withdrawPromotedEntry(app, key, all)),
    ],
  });
}

const outdatedNotes = (app: Pick<App, 'files' | 'host' | 'machine'>) =>
  allNotes(app).filter((note) => note.scope !== 'global' && note.status !== 'archived' && !isNoteActive(app, note));

const hashOfList = (notes: readonly Note[]) =>
  hashOf(
    notes.map(({ path }) => path),
    12,
  );

const whyOutdated = ({ status }: Note) => (status === 'superseded' ? status : 'expired');

export function listOutdatedNotes(app: Pick<App, 'files' | 'host' | 'machine'>): OutdatedNotes {
  const items = outdatedNotes(app);
  return redactSecretsInValue(app, { items, hash: hashOfList(items) });
}

export const archiveOutdatedNotes = (app: AppWithCatalog, seenHash?: string): NoteArchiveResult =>
  changeVaultUnderLock(app, 'memory', () => {
    const notes = outdatedNotes(app);
    if (seenHash === undefined || seenHash === hashOfList(notes)) return archiveNotes(app, notes, whyOutdated);
    throw new UserError('outdated', {
      code: 'edit-conflict',
      message: 'The outdated notes are no longer those that you saw.',
      fix: 'Look at them again.',
    });
  });

export function withdrawExpiredPromotedEntries(app: AppWithCatalog): void {
  try {
    changeVaultUnderLock(app, 'memory', () => {
      const notes = outdatedNotes(app).filter((note) => note.promotions.length && hasNoteExpired(app, note));
      archiveNotes(app, notes, whyOutdated);
    });
  } catch (error) {
    // This must not stop a launch. The notes stay outdated, and "memory maintain" reports the cause.
    if (!(error instanceof UserError)) throw error;
  }
}

export const archiveNote = (app: AppWithCatalog, id: string): NoteArchiveResult =>
  changeVaultUnderLock(app, 'memory', () => {
    const note = requireNote(app, id);
    // A correction may have the words of the note that it superseded, and must not go with that.
    const repeats = readNotesInFolder(app, folderOfNote(app, note)).filter(
      ({ status, text }) =>
        (note.status === 'superseded' ? status === note.status : status !== 'archived') &&
        duplicateKeyOfNoteText(text) === duplicateKeyOfNoteText(note.text),
    );
    return archiveNotes(app, repeats, () => 'forgotten');
  });
