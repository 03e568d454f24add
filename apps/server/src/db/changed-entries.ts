import type { CatalogChange } from '@bindery/schema';
import { and, count, desc, eq, gt, sql } from 'drizzle-orm';
import { type Database, prepareOncePerDatabase } from './open';
import { changedEntriesTable, historyChangesTable } from './tables';

export type HistoryEntryRow = typeof changedEntriesTable.$inferSelect;

const { placeholder } = sql;

/** An entry that the same change has written before keeps its first `before`. */
export function saveChangedEntries(db: Database, rows: readonly HistoryEntryRow[]): void {
  const upsert = db
    .insert(changedEntriesTable)
    .values({
      change: placeholder('change'),
      key: placeholder('key'),
      action: placeholder('action'),
      before: placeholder('before'),
      after: placeholder('after'),
      redacted: placeholder('redacted'),
    })
    .onConflictDoUpdate({
      target: [changedEntriesTable.change, changedEntriesTable.key],
      set: { after: sql`excluded.after` },
    })
    .prepare();
  for (const row of rows) upsert.run(row);
}

/** In the order of their keys. Without a limit, all of them. */
export const entriesOfChange = (
  db: Database,
  change: number,
  { key, afterKey = '', limit = -1 }: { key?: string; afterKey?: string; limit?: number } = {},
): HistoryEntryRow[] =>
  db
    .select()
    .from(changedEntriesTable)
    .where(
      and(
        eq(changedEntriesTable.change, change),
        gt(changedEntriesTable.key, afterKey),
        key === undefined ? undefined : eq(changedEntriesTable.key, key),
      ),
    )
    .orderBy(changedEntriesTable.key)
    .limit(limit)
    .all();

export function countChangedEntriesByAction(db: Database, change: number): CatalogChange['counts'] {
  const counts = { created: 0, updated: 0, deleted: 0 };
  const rows = db
    .select({ action: changedEntriesTable.action, total: count() })
    .from(changedEntriesTable)
    .where(eq(changedEntriesTable.change, change))
    .groupBy(changedEntriesTable.action)
    .all();
  for (const { action, total } of rows) counts[action] = total;
  return counts;
}

const laterWrites = prepareOncePerDatabase((db) =>
  db
    .select({
      entry: changedEntriesTable,
      edit: sql<number>`coalesce(${historyChangesTable.edit}, ${historyChangesTable.id})`,
    })
    .from(changedEntriesTable)
    .innerJoin(historyChangesTable, eq(historyChangesTable.id, changedEntriesTable.change))
    .where(and(eq(changedEntriesTable.key, placeholder('key')), gt(changedEntriesTable.change, placeholder('change'))))
    .orderBy(desc(changedEntriesTable.change))
    .prepare(),
);

/** The writes to one entry after a change, newest first, each with the edit that it made, undid or redid. */
export const entryWritesAfterChange = (
  db: Database,
  change: number,
  key: string,
): { entry: HistoryEntryRow; edit: number }[] => laterWrites(db).all({ change, key });

/** The latest first. */
export const earlierRootsOfProject = (db: Database, id: string): string[] =>
  db
    .select({ root: sql<unknown>`${changedEntriesTable.before} ->> 'root'` })
    .from(changedEntriesTable)
    .where(eq(changedEntriesTable.key, `project:${id}`))
    .orderBy(desc(changedEntriesTable.change))
    .all()
    .map(({ root }) => root)
    .filter((root) => typeof root === 'string');
