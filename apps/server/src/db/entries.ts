import type { Listed } from '@bindery/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './open';
import { entries } from './tables';

export const allEntries = (db: Database) =>
  db.select({ list: entries.list, entry: entries.body }).from(entries).all() as Listed[];

export function saveEntries(db: Database, saved: readonly Listed[]): void {
  const upsert = db
    .insert(entries)
    .values({ list: sql.placeholder('list'), id: sql.placeholder('id'), body: sql.placeholder('body') })
    .onConflictDoUpdate({ target: [entries.list, entries.id], set: { body: sql`excluded.body` } })
    .prepare();
  for (const { list, entry } of saved) upsert.run({ list, id: entry.id, body: entry });
}

export function deleteEntries(db: Database, deleted: readonly Listed[]): void {
  const remove = db
    .delete(entries)
    .where(and(eq(entries.list, sql.placeholder('list')), eq(entries.id, sql.placeholder('id'))))
    .prepare();
  for (const { list, entry } of deleted) remove.run({ list, id: entry.id });
}
