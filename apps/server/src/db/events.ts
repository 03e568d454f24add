import { type BinderyEvent, LIFECYCLE_EVENTS } from '@bindery/schema';
import { and, desc, eq, gt, inArray, max, sql } from 'drizzle-orm';
import { type Database, prepareOncePerDatabase } from './open';
import { eventsTable } from './tables';

/** An event with its place in a stream, which is what `Last-Event-ID` names. */
export interface EventWithStreamId {
  readonly id: number;
  readonly event: BinderyEvent;
}

const BATCH = 100;

export function insertEvent(db: Database, event: BinderyEvent, runSeq?: number): void {
  db.insert(eventsTable).values({ type: event.type, runId: event.runId, runSeq, body: event }).run();
}

const newest = (db: Database) => db.select({ id: max(eventsTable.id) }).from(eventsTable);
const newestOfAll = prepareOncePerDatabase((db) => newest(db).prepare());
const newestOfType = prepareOncePerDatabase((db) =>
  newest(db)
    .where(eq(eventsTable.type, sql.placeholder('type')))
    .prepare(),
);

export const lastEventId = (db: Database, type?: BinderyEvent['type']): number =>
  (type ? newestOfType(db).get({ type }) : newestOfAll(db).get())?.id ?? 0;

export const lifecycleEventsAfter = (db: Database, id: number): EventWithStreamId[] =>
  db
    .select({ id: eventsTable.id, event: eventsTable.body })
    .from(eventsTable)
    // The unary plus keeps SQLite on the primary key, instead of reading every event of each type.
    .where(and(gt(eventsTable.id, id), inArray(sql`+${eventsTable.type}`, [...LIFECYCLE_EVENTS])))
    .orderBy(eventsTable.id)
    .limit(BATCH)
    .all();

const ofRun = (db: Database) =>
  db.select({ id: sql<number>`${eventsTable.runSeq}`, event: eventsTable.body }).from(eventsTable);

export const launchEventsAfter = (db: Database, runId: string, runSeq: number): EventWithStreamId[] =>
  ofRun(db)
    .where(and(eq(eventsTable.runId, runId), gt(eventsTable.runSeq, runSeq)))
    .orderBy(eventsTable.runSeq)
    .limit(BATCH)
    .all();

export const lastLaunchEvent = (db: Database, runId: string): EventWithStreamId | undefined =>
  ofRun(db).where(eq(eventsTable.runId, runId)).orderBy(desc(eventsTable.runSeq)).limit(1).get();
