// Takes an entry that was made of a note out of the catalog, and puts it back. Its file stays where it is.
import { asString, hashOf, isTable, readText, safeName } from '@bindery/engine';
import { splitKey } from '@bindery/schema';
import { rmSync } from 'node:fs';
import { type App, type CatalogContext, deleteEntry, editEntry, findReferrersByKey, isStored } from '../../../core';
import { UserError } from '../../../system/user-error';
import { vaultPath, writeVaultFile } from '../files';
import { parseList } from '../front-matter';
import { ownerKeyOf, setNamedBy } from './entry-owners';
import { findPromotedEntry, leftAlone, promotedListOf } from './promoted-entry';
import type { Note, NoteEffect } from './schema';

/** Not in the note, whose folder other people may be able to write to. */
const recordPath = (app: Pick<App, 'machine'>, key: string) =>
  vaultPath(app, '.withdrawn', `${safeName(key)}-${hashOf(key, 8)}.json`);

export const isWithdrawn = (app: Pick<App, 'host' | 'machine'>, key: string): boolean =>
  app.host.stat(recordPath(app, key)) !== undefined;

export const forgetWithdrawal = (app: Pick<App, 'machine'>, key: string): void =>
  rmSync(recordPath(app, key), { force: true });

export function withdrawEntry(app: CatalogContext, key: string, notes: readonly Note[]): NoteEffect[] {
  const found = findPromotedEntry(app, key, notes);
  if (!found || 'outcome' in found) return found ? [found] : [];
  const { list, declared } = found;
  const catalog = app.catalog.current;
  const owners = notes.filter(({ promotions }) => promotions.includes(key)).map((note) => ownerKeyOf(app, note));
  const users = [...(findReferrersByKey(app, catalog).get(key) ?? [])];
  const others = users.filter((user) => {
    const entry = catalog.byKey.get(user);
    return !owners.includes(user) || !entry || !isStored(entry);
  });
  if (others.length)
    return [leftAlone(key, `it is used by ${others.join(', ')}`, 'Remove it there, and delete it in the Catalog.')];
  writeVaultFile(app, recordPath(app, key), JSON.stringify({ entry: declared.entry, users }));
  try {
    for (const user of users) setNamedBy(app, user, { list, id: declared.entry.id }, false);
    deleteEntry(app, list, declared.entry.id, {});
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [leftAlone(key, error.message.replace(/\.$/, ''), error.fix)];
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

export function restoreEntry(app: CatalogContext, key: string): NoteEffect[] {
  const list = promotedListOf(key);
  if (!list || !isWithdrawn(app, key)) return [];
  const { id } = splitKey(key);
  const { entry = {}, users } = readRecord(app, key);
  if (app.catalog.current.byKey.has(key)) {
    forgetWithdrawal(app, key);
    return [{ target: key, outcome: 'left', message: `The catalog has ${key} again, so that is left as it is.` }];
  }
  try {
    editEntry(app, list, id, () => entry, { ifNoneMatch: '*' });
    for (const user of parseList(users))
      if (app.catalog.current.byKey.has(user)) setNamedBy(app, user, { list, id }, true);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ target: key, outcome: 'left', message: `${key} could not be put back: ${error.message} ${error.fix}` }];
  }
  forgetWithdrawal(app, key);
  return [{ target: key, outcome: 'restored', message: `${key} is back.` }];
}
