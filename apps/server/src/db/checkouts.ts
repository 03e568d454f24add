import { and, eq } from 'drizzle-orm';
import type { Database } from './open';
import { approvals, projectMarks } from './tables';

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
  db.select().from(projectMarks).where(eq(projectMarks.project, project)).get()?.marks ?? [];

export function saveRepoFingerprints(db: Database, row: typeof projectMarks.$inferInsert): void {
  db.insert(projectMarks).values(row).onConflictDoUpdate({ target: projectMarks.project, set: row }).run();
}
