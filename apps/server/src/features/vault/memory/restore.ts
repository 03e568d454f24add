import { asString, freeName, splitFrontMatter, unique } from '@bindery/engine';
import { join } from 'node:path';
import type { AppWithCatalog } from '../../../core';
import { changeVaultUnderLock, moveVaultFile, readVaultFileForEdit } from '../files';
import { redactSecretsInValue } from '../secrets';
import { restoreWarmCoreLine } from './core-changes';
import { scheduleNoteExpiry } from './expiry';
import { latestCorrectionOf, requireNote } from './lookup';
import { allNotes, folderOfNote, hasNoteExpired, readNotesInFolder, updateReadableNotes } from './notes';
import type { Note, NoteRestoreResult } from './schema';
import { duplicateKeyOfNoteText } from './warm-core';
import { restorePromotedEntry } from './withdraw';

/** The note and the repeats that were archived with it, each with what archiving wrote into it. */
function archivedRepeatsOf(app: AppWithCatalog, note: Note) {
  const fieldsOf = ({ path }: Note) => splitFrontMatter(readVaultFileForEdit(app.host, path) ?? '').fields;
  const { archivedWith } = fieldsOf(note);
  return readNotesInFolder(app, folderOfNote(app, note))
    .filter(
      ({ status, text }) => status === 'archived' && duplicateKeyOfNoteText(text) === duplicateKeyOfNoteText(note.text),
    )
    .map((repeat) => ({ repeat, fields: fieldsOf(repeat) }))
    .filter(({ fields }) => fields.archivedWith === archivedWith);
}

/**
 * A note whose correction still stands comes back superseded, and brings nothing with it. One that has expired comes
 * back without its expiry, which would only send it to the archive again.
 */
export const restoreNote = (app: AppWithCatalog, id: string): NoteRestoreResult =>
  changeVaultUnderLock(app, 'memory', () => {
    const note = requireNote(app, id, { archived: true });
    const folder = folderOfNote(app, note);
    const all = allNotes(app);
    const repeats = archivedRepeatsOf(app, note).map((one) => ({
      ...one,
      isCorrected: latestCorrectionOf(all, one.repeat) !== undefined,
    }));
    const current = repeats.filter(({ isCorrected }) => !isCorrected);
    const coreLine = current
      .filter(({ fields }) => fields.statusBefore !== 'superseded')
      .map(({ fields }) => asString(fields.coreLine))
      .find(Boolean);
    const inCore = coreLine ? restoreWarmCoreLine(app, { ...note, expires: null }, coreLine) : [];
    const lineIsOut = inCore.some(({ outcome }) => outcome === 'left');
    const taken = new Set(all.filter(({ status }) => status !== 'archived').map((one) => one.id));
    const paths = repeats.map(({ repeat, fields, isCorrected }) => {
      const name = freeName(
        repeat.id,
        (one) => taken.has(one) || app.host.stat(join(folder.dir, 'hot', `${one}.md`)) !== undefined,
      );
      const path = join(folder.dir, 'hot', `${name}.md`);
      const status = fields.statusBefore === 'promoted' && !lineIsOut ? 'promoted' : 'active';
      moveVaultFile(repeat.path, path);
      updateReadableNotes(app, [{ ...repeat, path }], {
        statusBefore: undefined,
        archivedWith: undefined,
        ...(isCorrected ? { status: 'superseded' } : { status, coreLine: undefined, supersededBy: undefined }),
        ...(!isCorrected && fields.statusBefore === 'superseded' && { promotedTo: undefined }),
        ...(hasNoteExpired(app, repeat) && { expires: undefined }),
      });
      return path;
    });
    const restored = readNotesInFolder(app, folder).filter(({ path }) => paths.includes(path));
    for (const one of restored) if (one.promotions.length) scheduleNoteExpiry(app, one);
    // An entry that a correction rewrote says what the correction said, so it returns only with that.
    const keys = unique(
      current.flatMap(({ repeat, fields }) => (fields.statusBefore === 'superseded' ? [] : repeat.promotions)),
    );
    return redactSecretsInValue(app, {
      restored,
      effects: [...inCore, ...keys.flatMap((key) => restorePromotedEntry(app, key))],
    });
  });
