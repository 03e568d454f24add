import type { StoredOverlay } from '@bindery/schema';
import { and, eq, gt, lt, lte } from 'drizzle-orm';
import type { Database } from './open';
import { overlaysTable } from './tables';

/** Oldest first, which is the order in which they apply. */
export const storedOverlays = (db: Database, project?: string): StoredOverlay[] =>
  db
    .select()
    .from(overlaysTable)
    .where(project === undefined ? undefined : eq(overlaysTable.project, project))
    .orderBy(overlaysTable.createdAt, overlaysTable.seq)
    .all()
    .map(({ id, project, createdAt, expiresAt, body }) => ({ id, project, createdAt, expiresAt, ...body }));

export function insertOverlay(db: Database, { id, project, createdAt, expiresAt, ...body }: StoredOverlay): void {
  db.insert(overlaysTable).values({ id, project, createdAt, expiresAt, body }).run();
}

export const deleteOverlay = (db: Database, id: string): { project: string } | undefined =>
  db.delete(overlaysTable).where(eq(overlaysTable.id, id)).returning({ project: overlaysTable.project }).get();

export function deleteOverlaysExpiredBefore(db: Database, time: Date): void {
  db.delete(overlaysTable).where(lt(overlaysTable.expiresAt, time.toISOString())).run();
}

export const hasOverlayExpiredBetween = (db: Database, from: Date, to: Date): boolean =>
  db
    .select({ id: overlaysTable.id })
    .from(overlaysTable)
    .where(and(gt(overlaysTable.expiresAt, from.toISOString()), lte(overlaysTable.expiresAt, to.toISOString())))
    .get() !== undefined;
