import type { Listed } from '@bindery/schema';
import { and, count, eq, sql } from 'drizzle-orm';
import type { Database } from './open';
import { entriesTable } from './tables';

export const allEntries = (db: Database) =>
  db.select({ list: entriesTable.list, entry: entriesTable.body }).from(entriesTable).all() as Listed[];

export function saveEntries(db: Database, saved: readonly Listed[]): void {
  const upsert = db
    .insert(entriesTable)
    .values({ list: sql.placeholder('list'), id: sql.placeholder('id'), body: sql.placeholder('body') })
    .onConflictDoUpdate({ target: [entriesTable.list, entriesTable.id], set: { body: sql`excluded.body` } })
    .prepare();
  for (const { list, entry } of saved) upsert.run({ list, id: entry.id, body: entry });
}

export function deleteEntries(db: Database, deleted: readonly Listed[]): void {
  const remove = db
    .delete(entriesTable)
    .where(and(eq(entriesTable.list, sql.placeholder('list')), eq(entriesTable.id, sql.placeholder('id'))))
    .prepare();
  for (const { list, entry } of deleted) remove.run({ list, id: entry.id });
}

export const countEntries = (db: Database): number =>
  db.select({ count: count() }).from(entriesTable).get()?.count ?? 0;
