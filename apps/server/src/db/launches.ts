import type { RecordedView } from '@bindery/engine';
import type { LaunchStatus } from '@bindery/schema';
import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import type { Database } from './open';
import { launches, views } from './tables';

export type LaunchRow = typeof launches.$inferSelect;
export type NewLaunchRow = typeof launches.$inferInsert;

export interface LaunchFilter {
  readonly project?: string;
  readonly profile?: string;
  readonly harness?: string;
  readonly status?: LaunchStatus;
  readonly sessionId?: string;
  /** Only those with a lower `seq`. */
  readonly before?: number;
}

export function insertLaunch(db: Database, row: NewLaunchRow, view: RecordedView): LaunchRow {
  db.insert(views).values({ id: row.viewId, body: view }).onConflictDoNothing().run();
  return db.insert(launches).values(row).returning().get();
}

export function updateLaunch(db: Database, id: string, changes: Partial<LaunchRow>): void {
  db.update(launches).set(changes).where(eq(launches.id, id)).run();
}

export const launchById = (db: Database, id: string): LaunchRow | undefined =>
  db.select().from(launches).where(eq(launches.id, id)).get();

/** Newest first. */
export function findLaunches(db: Database, { before, ...equal }: LaunchFilter, limit: number): LaunchRow[] {
  const columns = ['project', 'profile', 'harness', 'status', 'sessionId'] as const;
  const conditions = columns.map((column) =>
    equal[column] === undefined ? undefined : eq(launches[column], equal[column]),
  );
  return db
    .select()
    .from(launches)
    .where(and(...conditions, before === undefined ? undefined : lt(launches.seq, before)))
    .orderBy(desc(launches.seq))
    .limit(limit)
    .all();
}

export const runningLaunches = (db: Database): LaunchRow[] =>
  db.select().from(launches).where(eq(launches.status, 'running')).all();

/** The hash of the text that a session was last given. */
export const sessionTextHash = (db: Database, sessionId: string): string | undefined =>
  db
    .select({ hash: launches.heldText })
    .from(launches)
    .where(and(eq(launches.sessionId, sessionId), isNotNull(launches.heldText)))
    .orderBy(desc(launches.seq))
    .limit(1)
    .get()?.hash ?? undefined;

export const viewById = (db: Database, id: string): RecordedView | undefined =>
  db.select().from(views).where(eq(views.id, id)).get()?.body;
