import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { profileChoicesTable as table } from './tables';

type UsedProfile = typeof table.$inferSelect;

export const profileChoicesAt = (db: Database, place: string): UsedProfile[] =>
  db.select().from(table).where(eq(table.place, place)).all();

export function saveProfileChoice(db: Database, row: UsedProfile): void {
  db.insert(table)
    .values(row)
    .onConflictDoUpdate({ target: [table.place, table.harness], set: row })
    .run();
}

/** Without a harness, those of every one. */
export function clearProfileChoices(db: Database, place: string, harness?: string): void {
  db.delete(table)
    .where(and(eq(table.place, place), harness === undefined ? undefined : eq(table.harness, harness)))
    .run();
}

/** A choice that was made at the new place wins. */
export function moveProfileChoices(db: Database, from: string, to: string): void {
  for (const row of profileChoicesAt(db, from))
    db.insert(table)
      .values({ ...row, place: to })
      .onConflictDoNothing()
      .run();
  clearProfileChoices(db, from);
}
