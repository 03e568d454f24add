import type { RecordedView } from '@bindery/engine';
import type { LaunchStatus } from '@bindery/schema';
import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import type { Database } from './open';
import { viewHasWorkspacePlaceholders, fillWorkspacePlaceholders } from './shared-views';
import { launchesTable, viewsTable } from './tables';

export type LaunchRow = typeof launchesTable.$inferSelect;
export type NewLaunchRow = typeof launchesTable.$inferInsert;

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
  db.insert(viewsTable).values({ id: row.viewId, body: view }).onConflictDoNothing().run();
  return db.insert(launchesTable).values(row).returning().get();
}

export function updateLaunch(db: Database, id: string, changes: Partial<LaunchRow>): void {
  db.update(launchesTable).set(changes).where(eq(launchesTable.id, id)).run();
}

export const launchById = (db: Database, id: string): LaunchRow | undefined =>
  db.select().from(launchesTable).where(eq(launchesTable.id, id)).get();

/** Newest first. */
export function findLaunches(db: Database, { before, ...equal }: LaunchFilter, limit: number): LaunchRow[] {
  const columns = ['project', 'profile', 'harness', 'status', 'sessionId'] as const;
  const conditions = columns.map((column) =>
    equal[column] === undefined ? undefined : eq(launchesTable[column], equal[column]),
  );
  return db
    .select()
    .from(launchesTable)
    .where(and(...conditions, before === undefined ? undefined : lt(launchesTable.seq, before)))
    .orderBy(desc(launchesTable.seq))
    .limit(limit)
    .all();
}

export const runningLaunches = (db: Database): LaunchRow[] =>
  db.select().from(launchesTable).where(eq(launchesTable.status, 'running')).all();

/** The hash of the text that a session was last given. */
export const lastTextHashGivenToSession = (db: Database, sessionId: string): string | undefined =>
  db
    .select({ hash: launchesTable.heldText })
    .from(launchesTable)
    .where(and(eq(launchesTable.sessionId, sessionId), isNotNull(launchesTable.heldText)))
    .orderBy(desc(launchesTable.seq))
    .limit(1)
    .get()?.hash ?? undefined;

/** The id under which a launch's own View is served. Where the stored one has blanks, it also names the launch. */
export const viewIdOfLaunch = ({ id, viewId }: Pick<LaunchRow, 'id' | 'viewId'>): string =>
  viewHasWorkspacePlaceholders(viewId) ? `${viewId}.${id}` : viewId;

/** Takes an id from `viewIdOfLaunch`. */
export function viewById(db: Database, id: string): RecordedView | undefined {
  const stored = (storedId: string) => db.select().from(viewsTable).where(eq(viewsTable.id, storedId)).get()?.body;
  if (!viewHasWorkspacePlaceholders(id)) return stored(id);
  const launch = launchById(db, id.slice(id.indexOf('.') + 1));
  const view = launch && viewIdOfLaunch(launch) === id ? stored(launch.viewId) : undefined;
  return view && fillWorkspacePlaceholders(view, launch?.details?.viewValues ?? []);
}
