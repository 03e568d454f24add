// Takes an entry that was made of a note out of the catalog, and puts it back. Its file stays where it is.
import { asString, hashOf, isTable, readText, safeName } from '@bindery/engine';
import { splitKey } from '@bindery/schema';
import {
  type App,
  type AppWithCatalog,
  deleteEntry,
  editEntry,
  findReferrersByKey,
  isDeclaredInStore,
} from '../../../core';
import { UserError } from '../../../system/user-error';
import { removeVaultFile, vaultPath, writeVaultFile } from '../files';
import { parseFrontMatterList } from '../front-matter';
import { noteOwnerKeyOf, setOwnerReferenceToEntry } from './entry-owners';
import { findPromotedEntry, unchangedTargetEffect, promotionTargetListOfKey } from './promoted-entry';
import type { Note, NoteChangeEffect } from './schema';

/** Not in the note, whose folder other people may be able to write to. */
const recordPath = (app: Pick<App, 'machine'>, key: string) =>
  vaultPath(app, '.withdrawn', `${safeName(key)}-${hashOf(key, 8)}.json`);

export const isPromotedEntryWithdrawn = (app: Pick<App, 'host' | 'machine'>, key: string): boolean =>
  app.host.stat(recordPath(app, key)) !== undefined;

export const deleteWithdrawalRecord = (app: Pick<App, 'host' | 'machine'>, key: string): void =>
  removeVaultFile(app, recordPath(app, key));

export function withdrawPromotedEntry(app: AppWithCatalog, key: string, notes: readonly Note[]): NoteChangeEffect[] {
  const found = findPromotedEntry(app, key, notes);
  if (!found || 'outcome' in found) return found ? [found] : [];
  const { list, declared } = found;
  const catalog = app.catalog.current;
  const owners = notes.filter(({ promotions }) => promotions.includes(key)).map((note) => noteOwnerKeyOf(app, note));
  const users = [...(findReferrersByKey(app, catalog).get(key) ?? [])];
  const others = users.filter((user) => {
    const entry = catalog.byKey.get(user);
    return !owners.includes(user) || !entry || !isDeclaredInStore(entry);
  });
  if (others.length)
    return [
      unchangedTargetEffect(
        key,
        `it is used by ${others.join(', ')}`,
        'Remove it there, and delete it in the Catalog.',
      ),
    ];
  writeVaultFile(app, recordPath(app, key), JSON.stringify({ entry: declared.entry, users }));
  try {
    for (const user of users) setOwnerReferenceToEntry(app, user, { list, id: declared.entry.id }, false);
    deleteEntry(app, list, declared.entry.id, {});
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [unchangedTargetEffect(key, error.message.replace(/\.$/, ''), error.fix)];
  }
  return [{ target: key, outcome: 'withdrawn', message: `${key} is withdrawn.` }];
}

function readRecord(app: Pick<App, 'host' | 'machine'>, key: string) {
  const text = asString(readText(app.host, recordPath(app, key)));
  try {
    const record: unknown = JSON.parse(text ?? '');
    return isTable(record) ? record : {};
  } catch {
    // The catalog then refuses the empty entry, and that is reported.
    return {};
  }
}

export function restorePromotedEntry(app: AppWithCatalog, key: string): NoteChangeEffect[] {
  const list = promotionTargetListOfKey(key);
  if (!list || !isPromotedEntryWithdrawn(app, key)) return [];
  const { id } = splitKey(key);
  const { entry = {}, users } = readRecord(app, key);
  if (app.catalog.current.byKey.has(key)) {
    deleteWithdrawalRecord(app, key);
    return [{ target: key, outcome: 'left', message: `The catalog has ${key} again, so that is left as it is.` }];
  }
  try {
    editEntry(app, list, id, () => entry, { ifNoneMatch: '*' });
    for (const user of parseFrontMatterList(users))
      if (app.catalog.current.byKey.has(user)) setOwnerReferenceToEntry(app, user, { list, id }, true);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ target: key, outcome: 'left', message: `${key} could not be put back: ${error.message} ${error.fix}` }];
  }
  deleteWithdrawalRecord(app, key);
  return [{ target: key, outcome: 'restored', message: `${key} is back.` }];
}
