import { hashOf, type OfferedItem } from '@bindery/engine';
import { and, asc, desc, eq, gte, inArray, isNotNull, isNull, lte, ne, or, sql } from 'drizzle-orm';
import type { LaunchRow } from '../launches';
import type { Database } from '../open';
import { launches } from '../tables';
import { launchShares, offerLists, sessionFacts, sessions, type StoredFact } from './tables';

export type SessionRow = typeof sessions.$inferSelect;
export type ShareRow = typeof launchShares.$inferSelect;
export type DatedFact = StoredFact & { readonly at: number };

export const staleSessions = (db: Database): number[] =>
  db
    .select({ seq: sessions.seq })
    .from(sessions)
    .where(eq(sessions.isStale, true))
    .all()
    .map(({ seq }) => seq);

const named = (harness: string, sessionId: string) =>
  and(eq(sessions.harness, harness), eq(sessions.sessionId, sessionId));

export function markSessionStale(db: Database, harness: string, sessionId: string): void {
  db.update(sessions).set({ isStale: true }).where(named(harness, sessionId)).run();
}

export const sessionBySeq = (db: Database, seq: number): SessionRow | undefined =>
  db.select().from(sessions).where(eq(sessions.seq, seq)).get();

export const sessionByName = (db: Database, harness: string, sessionId: string): SessionRow | undefined =>
  db.select().from(sessions).where(named(harness, sessionId)).get();

/** Those in which something was asked. */
const active = (since: number, harness?: string) =>
  and(isNotNull(sessions.days), gte(sessions.endedAt, since), harness ? eq(sessions.harness, harness) : undefined);

export function sessionsSince(db: Database, since: number, harness?: string) {
  const { seq, cwd, project, startedAt, endedAt, offered, days } = sessions;
  return db
    .select({ seq, harness: sessions.harness, cwd, project, startedAt, endedAt, offered, days })
    .from(sessions)
    .where(active(since, harness))
    .orderBy(desc(endedAt))
    .all();
}

export function sessionPlaces(db: Database, harness?: string) {
  const { seq, cwd, project, endedAt } = sessions;
  return db.select({ seq, cwd, project, endedAt }).from(sessions).where(active(0, harness)).all();
}

/** In the order that they happened. */
export const factsOfSession = (db: Database, seq: number): DatedFact[] =>
  db
    .select({ at: sessionFacts.at, body: sessionFacts.body })
    .from(sessionFacts)
    .where(eq(sessionFacts.session, seq))
    .orderBy(asc(sessionFacts.at), sql`rowid`)
    .all()
    .map(({ at, body }) => ({ ...body, at }));

/** The first running cost that another session of this lineage reached between two times. */
export function costOfOriginal(db: Database, seq: number, lineage: string, from: number, to: number) {
  const { session, at, body } = sessionFacts;
  const found = db
    .select({ body })
    .from(sessionFacts)
    .where(and(eq(sessionFacts.lineage, lineage), ne(session, seq), gte(at, from), lte(at, to)))
    .orderBy(asc(at))
    .get()?.body;
  return found?.type === 'running-cost' ? found : undefined;
}

/** The launches that name this session or have a share in it, and those that ran in its folder meanwhile. Oldest first. */
export function launchesAround(db: Database, session: SessionRow): LaunchRow[] {
  const [from, to] = [session.startedAt, session.endedAt].map((time) => new Date(time).toISOString());
  const inFolder = eq(launches.cwd, session.cwd ?? '');
  return db
    .select()
    .from(launches)
    .where(
      or(
        eq(launches.sessionId, session.sessionId),
        inArray(launches.id, launchIdsOfSession(db, session.seq)),
        and(inFolder, isNull(launches.endedAt)),
        and(inFolder, gte(launches.endedAt, from ?? ''), lte(launches.startedAt, to ?? '')),
      ),
    )
    .all()
    .filter(({ harness }) => harness === session.harness)
    .sort((a, b) => a.seq - b.seq);
}

export function saveSummary(db: Database, row: SessionRow, offered: OfferedItem[], shares: readonly ShareRow[]): void {
  const hash = hashOf(JSON.stringify(offered), 16);
  db.insert(offerLists).values({ hash, items: offered }).onConflictDoNothing().run();
  db.update(sessions)
    .set({ ...row, offered: hash, isStale: false })
    .where(eq(sessions.seq, row.seq))
    .run();
  db.delete(launchShares).where(eq(launchShares.session, row.seq)).run();
  for (const share of shares) db.insert(launchShares).values(share).run();
}

export const offerList = (db: Database, hash: string): OfferedItem[] =>
  db.select().from(offerLists).where(eq(offerLists.hash, hash)).get()?.items ?? [];

/** Oldest first. */
export const sharesOfLaunches = (db: Database, ids: readonly string[]): ShareRow[] =>
  db.select().from(launchShares).where(inArray(launchShares.launch, ids)).orderBy(asc(launchShares.at)).all();

export const launchIdsOfSession = (db: Database, seq: number): string[] =>
  db
    .select({ id: launchShares.launch })
    .from(launchShares)
    .where(eq(launchShares.session, seq))
    .orderBy(asc(launchShares.at))
    .all()
    .map(({ id }) => id);

/** The last session in which a launch asked something. */
export function lastSessionOf(db: Database, launch: string): string | undefined {
  return db
    .select({ sessionId: sessions.sessionId })
    .from(launchShares)
    .innerJoin(sessions, eq(sessions.seq, launchShares.session))
    .where(and(eq(launchShares.launch, launch), isNotNull(sessions.days)))
    .orderBy(desc(launchShares.at))
    .get()?.sessionId;
}
