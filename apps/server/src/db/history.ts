import { and, desc, eq, inArray, isNull, lt, ne, or } from 'drizzle-orm';
import type { Database } from './open';
import { changedEntries, changes } from './tables';

export type ChangeRow = typeof changes.$inferSelect;

export const insertChange = (db: Database, row: typeof changes.$inferInsert): number =>
  db.insert(changes).values(row).returning({ id: changes.id }).get().id;

export function updateChange(db: Database, id: number, values: Partial<ChangeRow>): void {
  db.update(changes).set(values).where(eq(changes.id, id)).run();
}

/** Marks an edit as undone, and with it the undo or redo of that edit which was in effect until now. */
export function markUndone(db: Database, edit: number, undoneBy: number): void {
  db.update(changes)
    .set({ undoneBy })
    .where(and(or(eq(changes.id, edit), eq(changes.edit, edit)), isNull(changes.undoneBy), lt(changes.id, undoneBy)))
    .run();
}

export const changeById = (db: Database, id: number): ChangeRow | undefined =>
  db.select().from(changes).where(eq(changes.id, id)).get();

export const newestChange = (db: Database): ChangeRow | undefined => findChanges(db, {}, 1)[0];

/** The newest edit or redo that is in effect. Undos are passed over, so that undoing again goes further back. */
export const newestChangeInEffect = (db: Database): ChangeRow | undefined =>
  db
    .select()
    .from(changes)
    .where(and(isNull(changes.undoneBy), ne(changes.kind, 'undo')))
    .orderBy(desc(changes.id))
    .limit(1)
    .get();

/** Newest first. */
export function findChanges(db: Database, { key, before }: { key?: string; before?: number }, limit: number) {
  const touching = (entry: string) =>
    db.select({ id: changedEntries.change }).from(changedEntries).where(eq(changedEntries.key, entry));
  return db
    .select()
    .from(changes)
    .where(
      and(
        before === undefined ? undefined : lt(changes.id, before),
        key === undefined ? undefined : inArray(changes.id, touching(key)),
      ),
    )
    .orderBy(desc(changes.id))
    .limit(limit)
    .all();
}
