import { and, desc, eq, inArray, isNull, lt, ne, or } from 'drizzle-orm';
import type { Database } from './open';
import { changedEntriesTable, historyChangesTable } from './tables';

export type HistoryChangeRow = typeof historyChangesTable.$inferSelect;

export const insertHistoryChange = (db: Database, row: typeof historyChangesTable.$inferInsert): number =>
  db.insert(historyChangesTable).values(row).returning({ id: historyChangesTable.id }).get().id;

export function updateHistoryChange(db: Database, id: number, values: Partial<HistoryChangeRow>): void {
  db.update(historyChangesTable).set(values).where(eq(historyChangesTable.id, id)).run();
}

/** Marks an edit as undone, and with it the undo or redo of that edit which was in effect until now. */
export function markChangeUndone(db: Database, edit: number, undoneBy: number): void {
  db.update(historyChangesTable)
    .set({ undoneBy })
    .where(
      and(
        or(eq(historyChangesTable.id, edit), eq(historyChangesTable.edit, edit)),
        isNull(historyChangesTable.undoneBy),
        lt(historyChangesTable.id, undoneBy),
      ),
    )
    .run();
}

export const historyChangeById = (db: Database, id: number): HistoryChangeRow | undefined =>
  db.select().from(historyChangesTable).where(eq(historyChangesTable.id, id)).get();

export const newestHistoryChange = (db: Database): HistoryChangeRow | undefined => findHistoryChanges(db, {}, 1)[0];

/** The newest edit or redo that is in effect. Undos are passed over, so that undoing again goes further back. */
export const newestChangeNotUndone = (db: Database): HistoryChangeRow | undefined =>
  db
    .select()
    .from(historyChangesTable)
    .where(and(isNull(historyChangesTable.undoneBy), ne(historyChangesTable.kind, 'undo')))
    .orderBy(desc(historyChangesTable.id))
    .limit(1)
    .get();

/** Newest first. */
export function findHistoryChanges(db: Database, { key, before }: { key?: string; before?: number }, limit: number) {
  const touching = (entry: string) =>
    db.select({ id: changedEntriesTable.change }).from(changedEntriesTable).where(eq(changedEntriesTable.key, entry));
  return db
    .select()
    .from(historyChangesTable)
    .where(
      and(
        before === undefined ? undefined : lt(historyChangesTable.id, before),
        key === undefined ? undefined : inArray(historyChangesTable.id, touching(key)),
      ),
    )
    .orderBy(desc(historyChangesTable.id))
    .limit(limit)
    .all();
}
