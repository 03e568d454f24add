import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { harnessVersionsTable } from './tables';

export const storedHarnessVersion = (db: Database, path: string, signature: string): string | undefined =>
  db
    .select()
    .from(harnessVersionsTable)
    .where(and(eq(harnessVersionsTable.path, path), eq(harnessVersionsTable.signature, signature)))
    .get()?.version;

export function saveHarnessVersion(db: Database, row: typeof harnessVersionsTable.$inferInsert): void {
  db.insert(harnessVersionsTable).values(row).onConflictDoUpdate({ target: harnessVersionsTable.path, set: row }).run();
}
