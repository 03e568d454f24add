import type { Listed } from '@bindery/schema';
import { and, count, eq, sql } from 'drizzle-orm';
import type { Database } from './open';
import { entriesTable } from './tables';

export type EntryRow = Listed & { readonly mayHoldSecret?: boolean };

const byListAndId = and(eq(entriesTable.list, sql.placeholder('list')), eq(entriesTable.id, sql.placeholder('id')));

export const allEntries = (db: Database) =>
  db
    .select({ list: entriesTable.list, entry: entriesTable.body, mayHoldSecret: entriesTable.mayHoldSecret })
    .from(entriesTable)
    .all() as EntryRow[];

export function saveEntries(db: Database, saved: readonly EntryRow[]): void {
  const upsert = db
    .insert(entriesTable)
    .values({
      list: sql.placeholder('list'),
      id: sql.placeholder('id'),
      body: sql.placeholder('body'),
      mayHoldSecret: sql.placeholder('mayHoldSecret'),
    })
    .onConflictDoUpdate({
      target: [entriesTable.list, entriesTable.id],
      set: { body: sql`excluded.body`, mayHoldSecret: sql`excluded.may_hold_secret` },
    })
    .prepare();
  for (const { list, entry, mayHoldSecret = false } of saved)
    upsert.run({ list, id: entry.id, body: entry, mayHoldSecret });
}

export function markEntriesFreeOfSecrets(db: Database, screened: readonly Listed[]): void {
  const mark = db.update(entriesTable).set({ mayHoldSecret: false }).where(byListAndId).prepare();
  for (const { list, entry } of screened) mark.run({ list, id: entry.id });
}

export function deleteEntries(db: Database, deleted: readonly Listed[]): void {
  const remove = db.delete(entriesTable).where(byListAndId).prepare();
  for (const { list, entry } of deleted) remove.run({ list, id: entry.id });
}

export const countEntries = (db: Database): number =>
  db.select({ count: count() }).from(entriesTable).get()?.count ?? 0;
