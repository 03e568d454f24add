import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { harnessVersions } from './tables';

export const cachedVersion = (db: Database, path: string, signature: string): string | undefined =>
  db
    .select()
    .from(harnessVersions)
    .where(and(eq(harnessVersions.path, path), eq(harnessVersions.signature, signature)))
    .get()?.version;

export function cacheVersion(db: Database, row: typeof harnessVersions.$inferInsert): void {
  db.insert(harnessVersions).values(row).onConflictDoUpdate({ target: harnessVersions.path, set: row }).run();
}
