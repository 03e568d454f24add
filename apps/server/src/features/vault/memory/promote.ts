import { freeName, oneLine, unique } from '@bindery/engine';
import { keyOf } from '@bindery/schema';
import { rmSync } from 'node:fs';
import { type App, type CatalogContext, editEntry } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVault, writeVaultFile } from '../files';
import { throwIfSecretText } from '../secrets';
import { fileNameFrom } from '../words';
import { draftEntry } from './entry-draft';
import { ownerKeyOf, setNamedBy } from './entry-owners';
import { markExpiry } from './expiry';
import { requireLatestNote } from './lookup';
import { folderOfNote, hasExpired, promotedToField, updateNotesSkippingFaulty } from './notes';
import { notesRepeating } from './repeats';
import type { Note, PromoteRequest, PromoteResult } from './schema';
import {
  warmCorePath,
  parseWarmCoreLines,
  readWarmCoreForEdit,
  repeatKeyOf,
  whyNotInWarmCore,
  withWarmCoreLine,
} from './warm-core';
import { forgetWithdrawal, isWithdrawn } from './withdraw';

const LISTS = { knowledge: 'knowledge', directive: 'instructions', skill: 'skills' } as const;

function promoteToCore(app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, note: Note): PromoteResult {
  const folder = folderOfNote(app, note);
  const path = warmCorePath(folder);
  changeVault(app, 'memory', () => {
    const core = readWarmCoreForEdit(app, folder);
    if (!parseWarmCoreLines(core).some(({ text }) => repeatKeyOf(text) === repeatKeyOf(note.text))) {
      const why = whyNotInWarmCore(core, note);
      if (why)
        throw new UserError('conflict', {
          code: 'core-refused',
          message: `This cannot go into the core: ${why}.`,
          fix: `Promote it to knowledge, or edit ${path}.`,
        });
      writeVaultFile(app, path, withWarmCoreLine(core, note.class, note.text));
    }
    updateNotesSkippingFaulty(app, notesRepeating(app, note), { status: 'promoted' });
  });
  return { written: true, key: null, path, text: oneLine(note.text), expires: null };
}

function throwIfTaken(app: CatalogContext, key: string, path: string): void {
  if (app.host.stat(path) || app.catalog.current.byKey.has(key))
    throw new UserError('conflict', {
      code: 'duplicate-id',
      field: 'name',
      message: `${app.catalog.current.byKey.has(key) ? key : path} exists already.`,
      fix: 'Give another name.',
    });
}

/** Promotion to knowledge, a directive or a skill adds an authoritative entry to the catalog, so it needs `confirm`. */
export function promoteNote(app: CatalogContext, id: string, promotion: PromoteRequest): PromoteResult {
  const note = requireLatestNote(app, id, promotion.hash);
  if (hasExpired(app, note))
    throw new UserError('conflict', {
      code: 'note-expired',
      message: `${id} has expired.`,
      fix: 'Correct it, which renews it, and promote the correction.',
    });
  throwIfSecretText(app, { [note.path]: note.text });
  if (promotion.to === 'core') return promoteToCore(app, note);
  const list = LISTS[promotion.to];
  // A withdrawn entry keeps its name, so that it can be restored.
  const name = promotion.name ?? freeName(fileNameFrom(note.text), (one) => isWithdrawn(app, keyOf(list, one)));
  const { path, entry, text, derived } = draftEntry(app, note, list, name, promotion.keywords);
  const key = keyOf(list, entry.id);
  const owner = ownerKeyOf(app, note);
  const { keywords } = derived.entry;
  const result = { key, path, text, expires: note.expires, owner, global: entry.global, keywords };
  throwIfTaken(app, key, path);
  if (!promotion.confirm) return { written: false, ...result };

  changeVault(app, 'memory', () => {
    throwIfTaken(app, key, path);
    writeVaultFile(app, path, text);
    try {
      editEntry(app, list, entry.id, () => entry, { ifNoneMatch: '*' });
    } catch (error) {
      rmSync(path);
      throw error;
    }
    forgetWithdrawal(app, key);
    const repeats = notesRepeating(app, note);
    const keys = unique([...repeats.flatMap(({ promotions }) => promotions), key]);
    updateNotesSkippingFaulty(app, repeats, { promotedTo: promotedToField(keys) });
    markExpiry(app, note);
  });
  try {
    if (owner) setNamedBy(app, owner, { list, id: entry.id }, true);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError('conflict', {
      code: 'read-only',
      message: `${key} was made, but could not be added to ${owner}. ${error.message}`,
      fix: 'Add it there yourself.',
    });
  }
  return { written: true, ...result };
}
