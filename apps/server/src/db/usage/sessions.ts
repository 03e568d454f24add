import { hashOf, type OfferedItem } from '@bindery/engine';
import { and, asc, desc, eq, gte, inArray, isNotNull, isNull, lte, ne, or, sql } from 'drizzle-orm';
import type { LaunchRow } from '../launches';
import type { Database } from '../open';
import { launchesTable } from '../tables';
import {
  launchUsageBySessionTable,
  offeredItemListsTable,
  sessionFactsTable,
  sessionsTable,
  type StoredTranscriptFact,
} from './tables';

export type SessionRow = typeof sessionsTable.$inferSelect;
export type LaunchUsageRow = typeof launchUsageBySessionTable.$inferSelect;
export type DatedTranscriptFact = StoredTranscriptFact & { readonly at: number };

export const sessionsNeedingSummary = (db: Database): number[] =>
  db
    .select({ seq: sessionsTable.seq })
    .from(sessionsTable)
    .where(eq(sessionsTable.isStale, true))
    .all()
    .map(({ seq }) => seq);

const named = (harness: string, sessionId: string) =>
  and(eq(sessionsTable.harness, harness), eq(sessionsTable.sessionId, sessionId));

export function markSessionNeedsSummary(db: Database, harness: string, sessionId: string): void {
  db.update(sessionsTable).set({ isStale: true }).where(named(harness, sessionId)).run();
}

export const sessionBySeq = (db: Database, seq: number): SessionRow | undefined =>
  db.select().from(sessionsTable).where(eq(sessionsTable.seq, seq)).get();

export const sessionByHarnessAndId = (db: Database, harness: string, sessionId: string): SessionRow | undefined =>
  db.select().from(sessionsTable).where(named(harness, sessionId)).get();

/** Those in which something was asked. */
const active = (since: number, harness?: string) =>
  and(
    isNotNull(sessionsTable.days),
    gte(sessionsTable.endedAt, since),
    harness ? eq(sessionsTable.harness, harness) : undefined,
  );

export function sessionsSince(db: Database, since: number, harness?: string) {
  const { seq, cwd, project, startedAt, endedAt, offered, days } = sessionsTable;
  return db
    .select({ seq, harness: sessionsTable.harness, cwd, project, startedAt, endedAt, offered, days })
    .from(sessionsTable)
    .where(active(since, harness))
    .orderBy(desc(endedAt))
    .all();
}

export function sessionFolders(db: Database, harness?: string) {
  const { seq, cwd, project, endedAt } = sessionsTable;
  return db.select({ seq, cwd, project, endedAt }).from(sessionsTable).where(active(0, harness)).all();
}

/** In the order that they happened. */
export const transcriptFactsOfSession = (db: Database, seq: number): DatedTranscriptFact[] =>
  db
    .select({ at: sessionFactsTable.at, body: sessionFactsTable.body })
    .from(sessionFactsTable)
    .where(eq(sessionFactsTable.session, seq))
    .orderBy(asc(sessionFactsTable.at), sql`rowid`)
    .all()
    .map(({ at, body }) => ({ ...body, at }));

/** The first running cost that another session of this lineage reached between two times. */
export function costInheritedByFork(db: Database, seq: number, lineage: string, from: number, to: number) {
  const { session, at, body } = sessionFactsTable;
  const found = db
    .select({ body })
    .from(sessionFactsTable)
    .where(and(eq(sessionFactsTable.lineage, lineage), ne(session, seq), gte(at, from), lte(at, to)))
    .orderBy(asc(at))
    .get()?.body;
  return found?.type === 'running-cost' ? found : undefined;
}

/** The launches that name this session or have a share in it, and those that ran in its folder meanwhile. Oldest first. */
export function candidateLaunchesOfSession(db: Database, session: SessionRow): LaunchRow[] {
  const [from, to] = [session.startedAt, session.endedAt].map((time) => new Date(time).toISOString());
  const inFolder = eq(launchesTable.cwd, session.cwd ?? '');
  return db
    .select()
    .from(launchesTable)
    .where(
      or(
        eq(launchesTable.sessionId, session.sessionId),
        inArray(launchesTable.id, launchIdsOfSession(db, session.seq)),
        and(inFolder, isNull(launchesTable.endedAt)),
        and(inFolder, gte(launchesTable.endedAt, from ?? ''), lte(launchesTable.startedAt, to ?? '')),
      ),
    )
    .all()
    .filter(({ harness }) => harness === session.harness)
    .sort((a, b) => a.seq - b.seq);
}

export function saveSessionSummary(
  db: Database,
  row: SessionRow,
  offered: OfferedItem[],
  shares: readonly LaunchUsageRow[],
): void {
  const hash = hashOf(JSON.stringify(offered), 16);
  db.insert(offeredItemListsTable).values({ hash, items: offered }).onConflictDoNothing().run();
  db.update(sessionsTable)
    .set({ ...row, offered: hash, isStale: false })
    .where(eq(sessionsTable.seq, row.seq))
    .run();
  db.delete(launchUsageBySessionTable).where(eq(launchUsageBySessionTable.session, row.seq)).run();
  for (const share of shares) db.insert(launchUsageBySessionTable).values(share).run();
}

export const offeredItemsByHash = (db: Database, hash: string): OfferedItem[] =>
  db.select().from(offeredItemListsTable).where(eq(offeredItemListsTable.hash, hash)).get()?.items ?? [];

/** Oldest first. */
export const usageRowsOfLaunches = (db: Database, ids: readonly string[]): LaunchUsageRow[] =>
  db
    .select()
    .from(launchUsageBySessionTable)
    .where(inArray(launchUsageBySessionTable.launch, ids))
    .orderBy(asc(launchUsageBySessionTable.at))
    .all();

export const launchIdsOfSession = (db: Database, seq: number): string[] =>
  db
    .select({ id: launchUsageBySessionTable.launch })
    .from(launchUsageBySessionTable)
    .where(eq(launchUsageBySessionTable.session, seq))
    .orderBy(asc(launchUsageBySessionTable.at))
    .all()
    .map(({ id }) => id);

/** The last session in which a launch asked something. */
export function lastSessionOfLaunch(db: Database, launch: string): string | undefined {
  return db
    .select({ sessionId: sessionsTable.sessionId })
    .from(launchUsageBySessionTable)
    .innerJoin(sessionsTable, eq(sessionsTable.seq, launchUsageBySessionTable.session))
    .where(and(eq(launchUsageBySessionTable.launch, launch), isNotNull(sessionsTable.days)))
    .orderBy(desc(launchUsageBySessionTable.at))
    .get()?.sessionId;
}
