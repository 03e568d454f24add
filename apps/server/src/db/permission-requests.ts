import type { PermissionDecision } from '@bindery/schema';
import { and, eq, isNull } from 'drizzle-orm';
import type { Database } from './open';
import { launchesTable, permissionRequestsTable as requests } from './tables';

export type PermissionRequestRow = typeof requests.$inferSelect;

export const insertPermissionRequest = (db: Database, row: typeof requests.$inferInsert): PermissionRequestRow =>
  db.insert(requests).values(row).returning().get();

export const permissionRequestById = (db: Database, id: string): PermissionRequestRow | undefined =>
  db.select().from(requests).where(eq(requests.id, id)).get();

/** Oldest first, each with its launch. */
export const waitingPermissionRequests = (db: Database, launch?: string) =>
  db
    .select({ request: requests, launch: launchesTable })
    .from(launchesTable)
    .innerJoin(requests, eq(requests.launch, launchesTable.id))
    .where(
      and(
        eq(launchesTable.status, 'running'),
        isNull(requests.decision),
        launch === undefined ? undefined : eq(requests.launch, launch),
      ),
    )
    .orderBy(requests.seq)
    .all();

export function savePermissionDecision(db: Database, decision: PermissionDecision): void {
  db.update(requests).set({ decision, call: null }).where(eq(requests.id, decision.id)).run();
}
