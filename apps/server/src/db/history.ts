import { and, desc, eq, inArray, isNull, lt, ne, or } from 'drizzle-orm';
import type { Database } from './open';
import { changedEntriesTable, changesTable } from './tables';

export type ChangeRow = typeof changesTable.$inferSelect;

export const insertChange = (db: Database, row: typeof changesTable.$inferInsert): number =>
  db.insert(changesTable).values(row).returning({ id: changesTable.id }).get().id;

export function updateChange(db: Database, id: number, values: Partial<ChangeRow>): void {
  db.update(changesTable).set(values).where(eq(changesTable.id, id)).run();
}

/** Marks an edit as undone, and with it the undo or redo of that edit which was in effect until now. */
export function markChangeUndone(db: Database, edit: number, undoneBy: number): void {
  db.update(changesTable)
    .set({ undoneBy })
    .where(
      and(
        or(eq(changesTable.id, edit), eq(changesTable.edit, edit)),
        isNull(changesTable.undoneBy),
        lt(changesTable.id, undoneBy),
      ),
    )
    .run();
}

export const changeById = (db: Database, id: number): ChangeRow | undefined =>
  db.select().from(changesTable).where(eq(changesTable.id, id)).get();

export const newestChange = (db: Database): ChangeRow | undefined => findChanges(db, {}, 1)[0];

/** The newest edit or redo that is in effect. Undos are passed over, so that undoing again goes further back. */
export const newestChangeNotUndone = (db: Database): ChangeRow | undefined =>
  db
    .select()
    .from(changesTable)
    .where(and(isNull(changesTable.undoneBy), ne(changesTable.kind, 'undo')))
    .orderBy(desc(changesTable.id))
    .limit(1)
    .get();

/** Newest first. */
export function findChanges(db: Database, { key, before }: { key?: string; before?: number }, limit: number) {
  const touching = (entry: string) =>
    db.select({ id: changedEntriesTable.change }).from(changedEntriesTable).where(eq(changedEntriesTable.key, entry));
  return db
    .select()
    .from(changesTable)
    .where(
      and(
        before === undefined ? undefined : lt(changesTable.id, before),
        key === undefined ? undefined : inArray(changesTable.id, touching(key)),
      ),
    )
    .orderBy(desc(changesTable.id))
    .limit(limit)
    .all();
}
