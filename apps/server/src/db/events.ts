import { type BinderyEvent, LIFECYCLE_EVENTS } from '@bindery/schema';
import { and, desc, eq, gt, inArray, max, sql } from 'drizzle-orm';
import { type Database, preparedOnce } from './open';
import { events } from './tables';

/** An event with its place in a stream, which is what `Last-Event-ID` names. */
export interface NumberedEvent {
  readonly id: number;
  readonly event: BinderyEvent;
}

const BATCH = 100;

export function insertEvent(db: Database, event: BinderyEvent, runSeq?: number): void {
  db.insert(events).values({ type: event.type, runId: event.runId, runSeq, body: event }).run();
}

const newest = (db: Database) => db.select({ id: max(events.id) }).from(events);
const newestOfAll = preparedOnce((db) => newest(db).prepare());
const newestOfType = preparedOnce((db) =>
  newest(db)
    .where(eq(events.type, sql.placeholder('type')))
    .prepare(),
);

export const lastEventId = (db: Database, type?: BinderyEvent['type']): number =>
  (type ? newestOfType(db).get({ type }) : newestOfAll(db).get())?.id ?? 0;

export const lifecycleEventsAfter = (db: Database, id: number): NumberedEvent[] =>
  db
    .select({ id: events.id, event: events.body })
    .from(events)
    // The unary plus keeps SQLite on the primary key, instead of reading every event of each type.
    .where(and(gt(events.id, id), inArray(sql`+${events.type}`, [...LIFECYCLE_EVENTS])))
    .orderBy(events.id)
    .limit(BATCH)
    .all();

const ofRun = (db: Database) => db.select({ id: sql<number>`${events.runSeq}`, event: events.body }).from(events);

export const runEventsAfter = (db: Database, runId: string, runSeq: number): NumberedEvent[] =>
  ofRun(db)
    .where(and(eq(events.runId, runId), gt(events.runSeq, runSeq)))
    .orderBy(events.runSeq)
    .limit(BATCH)
    .all();

export const lastRunEvent = (db: Database, runId: string): NumberedEvent | undefined =>
  ofRun(db).where(eq(events.runId, runId)).orderBy(desc(events.runSeq)).limit(1).get();
