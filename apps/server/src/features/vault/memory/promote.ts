import { freeName, oneLine, unique } from '@bindery/engine';
import { keyOf } from '@bindery/schema';
import { type App, type AppWithCatalog, editEntry } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVaultUnderLock, writeVaultFile } from '../files';
import { throwIfTextHoldsSecret } from '../secrets';
import { fileNameFromText } from '../words';
import { draftEntryFromNote } from './entry-draft';
import { noteOwnerKeyOf, setOwnerReferenceToEntry } from './entry-owners';
import { scheduleNoteExpiry } from './expiry';
import { requireLatestNote } from './lookup';
import { folderOfNote, hasNoteExpired, promotedToFrontMatterValue, updateReadableNotes } from './notes';
import { findDuplicatesOfNote } from './repeats';
import type { Note, NotePromotionRequest, NotePromotionResult } from './schema';
import {
  warmCorePath,
  parseWarmCoreLines,
  readWarmCoreForEdit,
  duplicateKeyOfNoteText,
  whyNotInWarmCore,
  withWarmCoreLine,
} from './warm-core';
import { deleteWithdrawalRecord, isPromotedEntryWithdrawn } from './withdraw';

const LISTS = { knowledge: 'knowledge', directive: 'instructions', skill: 'skills' } as const;

function promoteToCore(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, note: Note): NotePromotionResult {
  const folder = folderOfNote(app, note);
  const path = warmCorePath(folder);
  changeVaultUnderLock(app, 'memory', () => {
    const core = readWarmCoreForEdit(app, folder);
    if (
      !parseWarmCoreLines(core).some(({ text }) => duplicateKeyOfNoteText(text) === duplicateKeyOfNoteText(note.text))
    ) {
      const why = whyNotInWarmCore(core, note);
      if (why)
        throw new UserError('conflict', {
          code: 'core-refused',
          message: `This cannot go into the core: ${why}.`,
          fix: `Promote it to knowledge, or edit ${path}.`,
        });
      writeVaultFile(app, path, withWarmCoreLine(core, note.class, note.text));
    }
    updateReadableNotes(app, findDuplicatesOfNote(app, note), { status: 'promoted' });
  });
  return { written: true, key: null, path, text: oneLine(note.text), expires: null };
}

function throwIfTaken(app: AppWithCatalog, key: string, path: string): void {
  if (app.host.stat(path) || app.catalog.current.byKey.has(key))
    throw new UserError('conflict', {
      code: 'duplicate-id',
      field: 'name',
      message: `${app.catalog.current.byKey.has(key) ? key : path} exists already.`,
      fix: 'Give another name.',
    });
}

/** Promotion to knowledge, a directive or a skill adds an authoritative entry to the catalog, so it needs `confirm`. */
export function promoteNote(app: AppWithCatalog, id: string, promotion: NotePromotionRequest): NotePromotionResult {
  const note = requireLatestNote(app, id, promotion.hash);
  if (hasNoteExpired(app, note))
    throw new UserError('conflict', {
      code: 'note-expired',
      message: `${id} has expired.`,
      fix: 'Correct it, which renews it, and promote the correction.',
    });
  throwIfTextHoldsSecret(app, { [note.path]: note.text });
  if (promotion.to === 'core') return promoteToCore(app, note);
  const list = LISTS[promotion.to];
  // A withdrawn entry keeps its name, so that it can be restored.
  const name =
    promotion.name ?? freeName(fileNameFromText(note.text), (one) => isPromotedEntryWithdrawn(app, keyOf(list, one)));
  const { path, entry, text, derived } = draftEntryFromNote(app, note, list, name, promotion.keywords);
  const key = keyOf(list, entry.id);
  const owner = noteOwnerKeyOf(app, note);
  const { keywords } = derived.entry;
  const result = { key, path, text, expires: note.expires, owner, global: entry.global, keywords };
  throwIfTaken(app, key, path);
  if (!promotion.confirm) return { written: false, ...result };

  const refusal = changeVaultUnderLock(app, 'memory', () => {
    throwIfTaken(app, key, path);
    writeVaultFile(app, path, text);
    editEntry(app, list, entry.id, () => entry, { ifNoneMatch: '*' });
    deleteWithdrawalRecord(app, key);
    const repeats = findDuplicatesOfNote(app, note);
    const keys = unique([...repeats.flatMap(({ promotions }) => promotions), key]);
    updateReadableNotes(app, repeats, { promotedTo: promotedToFrontMatterValue(keys) });
    scheduleNoteExpiry(app, note);
    try {
      if (owner) setOwnerReferenceToEntry(app, owner, { list, id: entry.id }, true);
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error;
      throw error;
    }
  });
  if (refusal)
    throw new UserError('conflict', {
      code: 'read-only',
      message: `${key} was made, but could not be added to ${owner}. ${refusal.message}`,
      fix: 'Add it there yourself.',
    });
  return { written: true, ...result };
}
