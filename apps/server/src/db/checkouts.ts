import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { approvals, projectFingerprints } from './tables';

export const isApproved = (db: Database, root: string, hash: string): boolean =>
  db
    .select()
    .from(approvals)
    .where(and(eq(approvals.root, root), eq(approvals.hash, hash)))
    .get() !== undefined;

export function saveApproval(db: Database, row: typeof approvals.$inferInsert): void {
  db.insert(approvals).values(row).onConflictDoNothing().run();
}

export function deleteApprovals(db: Database, root: string): void {
  db.delete(approvals).where(eq(approvals.root, root)).run();
}

export const repoFingerprintsOf = (db: Database, project: string): string[] =>
  db.select().from(projectFingerprints).where(eq(projectFingerprints.project, project)).get()?.marks ?? [];

export function saveRepoFingerprints(db: Database, row: typeof projectFingerprints.$inferInsert): void {
  db.insert(projectFingerprints)
    .values(row)
    .onConflictDoUpdate({ target: projectFingerprints.project, set: row })
    .run();
}
