// Calls have no table of their own: they are the launch records that have a caller.
import type { AgentCaller } from '@bindery/schema';
import { and, count, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { LaunchRow } from '../../db/launches';
import type { Database } from '../../db/open';
import { launchesTable } from '../../db/tables';

const callerField = (name: keyof AgentCaller) => sql`json_extract(${launchesTable.details}, ${`$.caller.${name}`})`;

const countWhere = (db: Database, condition: SQL | undefined): number =>
  db.select({ total: count() }).from(launchesTable).where(condition).get()?.total ?? 0;

export const countRunningAgentCalls = (db: Database): number =>
  countWhere(db, and(eq(launchesTable.status, 'running'), isNotNull(callerField('root'))));

export const countCallsOfFirstCaller = (db: Database, root: string): number =>
  countWhere(db, eq(callerField('root'), root));

/** The call to go on from: one that still runs, or else the latest with a session, or else the latest. */
export const latestCallInConversation = (db: Database, profile: string, conversation: string): LaunchRow | undefined =>
  db
    .select()
    .from(launchesTable)
    .where(and(eq(launchesTable.profile, profile), eq(callerField('conversation'), conversation)))
    .orderBy(
      desc(eq(launchesTable.status, 'running')),
      desc(isNotNull(launchesTable.sessionId)),
      desc(launchesTable.seq),
    )
    .limit(1)
    .get();
