import type { StoredOverlay } from '@bindery/schema';
import { and, eq, gt, lt, lte } from 'drizzle-orm';
import type { Database } from './open';
import { overlays } from './tables';

/** Oldest first, which is the order in which they apply. */
export const storedOverlays = (db: Database, project?: string): StoredOverlay[] =>
  db
    .select()
    .from(overlays)
    .where(project === undefined ? undefined : eq(overlays.project, project))
    .orderBy(overlays.createdAt, overlays.seq)
    .all()
    .map(({ id, project, createdAt, expiresAt, body }) => ({ id, project, createdAt, expiresAt, ...body }));

export function insertOverlay(db: Database, { id, project, createdAt, expiresAt, ...body }: StoredOverlay): void {
  db.insert(overlays).values({ id, project, createdAt, expiresAt, body }).run();
}

export const deleteOverlay = (db: Database, id: string): { project: string } | undefined =>
  db.delete(overlays).where(eq(overlays.id, id)).returning({ project: overlays.project }).get();

export function deleteOverlaysExpiredBefore(db: Database, time: Date): void {
  db.delete(overlays).where(lt(overlays.expiresAt, time.toISOString())).run();
}

export const hasOverlayExpiredBetween = (db: Database, from: Date, to: Date): boolean =>
  db
    .select({ id: overlays.id })
    .from(overlays)
    .where(and(gt(overlays.expiresAt, from.toISOString()), lte(overlays.expiresAt, to.toISOString())))
    .get() !== undefined;
