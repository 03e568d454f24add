import { and, count, eq, isNotNull, isNull, lt, ne, notExists, sql } from 'drizzle-orm';
import { lastEventId } from './events';
import type { Database } from './open';
import { historyChangesTable, eventsTable, launchesTable, viewsTable } from './tables';
import { offeredItemListsTable, sessionsTable } from './usage/tables';

/**
 * If a session has a later launch, its earlier launches are kept too, since its memory and its last text are found
 * through them.
 */
const endedBefore = (time: string) =>
  and(
    lt(launchesTable.endedAt, time),
    sql`(launches.session_id IS NULL OR launches.session_id NOT IN (SELECT session_id FROM launches WHERE session_id IS NOT NULL AND coalesce(ended_at >= ${time}, 1)))`,
  );

export const countLaunchesEndedBefore = (db: Database, time: string): number =>
  db.select({ count: count() }).from(launchesTable).where(endedBefore(time)).get()?.count ?? 0;

/**
 * Only an unbroken run of the oldest changes is deleted, even if the clock was set back, since an undo must see every
 * later change.
 */
const madeBefore = (time: string) =>
  sql`${historyChangesTable.id} < coalesce((SELECT min(id) FROM changes WHERE at >= ${time}), ${Number.MAX_SAFE_INTEGER})`;

export const countHistoryChangesBefore = (db: Database, time: string): number =>
  db.select({ count: count() }).from(historyChangesTable).where(madeBefore(time)).get()?.count ?? 0;

export const countSessionsEndedBefore = (db: Database, time: string): number =>
  db
    .select({ count: count() })
    .from(sessionsTable)
    .where(and(isNotNull(sessionsTable.days), lt(sessionsTable.endedAt, Date.parse(time))))
    .get()?.count ?? 0;

/**
 * A launch's events are deleted with it. The last catalog.changed event is kept, since its id is the catalog's
 * revision.
 */
export function deleteRecordsBefore(db: Database, time: string): void {
  db.delete(launchesTable).where(endedBefore(time)).run();
  db.delete(sessionsTable)
    .where(lt(sessionsTable.endedAt, Date.parse(time)))
    .run();
  db.delete(offeredItemListsTable)
    .where(sql`${offeredItemListsTable.hash} NOT IN (SELECT offered FROM sessions WHERE offered IS NOT NULL)`)
    .run();
  db.delete(historyChangesTable).where(madeBefore(time)).run();
  db.delete(viewsTable)
    .where(notExists(db.select().from(launchesTable).where(eq(launchesTable.viewId, viewsTable.id))))
    .run();
  db.delete(eventsTable)
    .where(
      and(
        isNull(eventsTable.runId),
        lt(sql`${eventsTable.body} ->> 'ts'`, time),
        ne(eventsTable.id, lastEventId(db, 'catalog.changed')),
      ),
    )
    .run();
}
