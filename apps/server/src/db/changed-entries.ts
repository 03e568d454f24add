import type { CatalogChange } from '@bindery/schema';
import { and, count, desc, eq, gt, sql } from 'drizzle-orm';
import { type Database, preparedOnce } from './open';
import { changedEntries, changes } from './tables';

export type ChangedEntry = typeof changedEntries.$inferSelect;

const { placeholder } = sql;

/** An entry that the same change has written before keeps its first `before`. */
export function saveChangedEntries(db: Database, rows: readonly ChangedEntry[]): void {
  const upsert = db
    .insert(changedEntries)
    .values({
      change: placeholder('change'),
      key: placeholder('key'),
      action: placeholder('action'),
      before: placeholder('before'),
      after: placeholder('after'),
      redacted: placeholder('redacted'),
    })
    .onConflictDoUpdate({ target: [changedEntries.change, changedEntries.key], set: { after: sql`excluded.after` } })
    .prepare();
  for (const row of rows) upsert.run(row);
}

/** In the order of their keys. Without a limit, all of them. */
export const entriesOfChange = (
  db: Database,
  change: number,
  { key, afterKey = '', limit = -1 }: { key?: string; afterKey?: string; limit?: number } = {},
): ChangedEntry[] =>
  db
    .select()
    .from(changedEntries)
    .where(
      and(
        eq(changedEntries.change, change),
        gt(changedEntries.key, afterKey),
        key === undefined ? undefined : eq(changedEntries.key, key),
      ),
    )
    .orderBy(changedEntries.key)
    .limit(limit)
    .all();

export function countActions(db: Database, change: number): CatalogChange['counts'] {
  const counts = { created: 0, updated: 0, deleted: 0 };
  const rows = db
    .select({ action: changedEntries.action, total: count() })
    .from(changedEntries)
    .where(eq(changedEntries.change, change))
    .groupBy(changedEntries.action)
    .all();
  for (const { action, total } of rows) counts[action] = total;
  return counts;
}

const laterWrites = preparedOnce((db) =>
  db
    .select({ entry: changedEntries, edit: sql<number>`coalesce(${changes.edit}, ${changes.id})` })
    .from(changedEntries)
    .innerJoin(changes, eq(changes.id, changedEntries.change))
    .where(and(eq(changedEntries.key, placeholder('key')), gt(changedEntries.change, placeholder('change'))))
    .orderBy(desc(changedEntries.change))
    .prepare(),
);

/** The writes to one entry after a change, newest first, each with the edit that it made, undid or redid. */
export const writesAfter = (db: Database, change: number, key: string): { entry: ChangedEntry; edit: number }[] =>
  laterWrites(db).all({ change, key });
