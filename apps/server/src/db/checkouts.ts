import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { approvalsTable, projectFingerprintsTable } from './tables';

export const isApprovalStored = (db: Database, root: string, hash: string): boolean =>
  db
    .select()
    .from(approvalsTable)
    .where(and(eq(approvalsTable.root, root), eq(approvalsTable.hash, hash)))
    .get() !== undefined;

export function saveApproval(db: Database, row: typeof approvalsTable.$inferInsert): void {
  db.insert(approvalsTable).values(row).onConflictDoNothing().run();
}

export function deleteApprovals(db: Database, root: string): void {
  db.delete(approvalsTable).where(eq(approvalsTable.root, root)).run();
}

export const repoFingerprintsOf = (db: Database, project: string): string[] =>
  db.select().from(projectFingerprintsTable).where(eq(projectFingerprintsTable.project, project)).get()?.marks ?? [];

export function saveRepoFingerprints(db: Database, row: typeof projectFingerprintsTable.$inferInsert): void {
  db.insert(projectFingerprintsTable)
    .values(row)
    .onConflictDoUpdate({ target: projectFingerprintsTable.project, set: row })
    .run();
}
