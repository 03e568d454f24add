import type { TranscriptState } from '@bindery/engine';
import { eq, isNotNull } from 'drizzle-orm';
import { type Database, preparedOnce } from '../open';
import { type StoredFact, transcripts } from './tables';

export type TranscriptRow = typeof transcripts.$inferSelect;

/** A fact with its id, and what was known of its file when it was found. */
export interface PlacedFact extends Pick<TranscriptState, 'cwd' | 'forkOf'> {
  readonly id: string;
  readonly sessionId: string;
  readonly at: number;
  readonly body: StoredFact;
}

export function transcriptSignatures(db: Database): Map<string, string> {
  const rows = db.select({ path: transcripts.path, signature: transcripts.signature }).from(transcripts).values();
  return new Map(rows as [string, string][]);
}

export const transcriptAt = (db: Database, path: string): TranscriptRow | undefined =>
  db.select().from(transcripts).where(eq(transcripts.path, path)).get();

export const troubledTranscripts = (db: Database) =>
  db
    .select({ path: transcripts.path, troubles: transcripts.troubles })
    .from(transcripts)
    .where(isNotNull(transcripts.troubles))
    .all();

export function forgetTranscripts(db: Database, paths: readonly string[]): void {
  for (const path of paths) db.delete(transcripts).where(eq(transcripts.path, path)).run();
}

// A first reading runs these for every row of every transcript, so they are plain prepared statements.
const statements = preparedOnce(({ $client }) => ({
  touchSession: $client
    .prepare(
      `INSERT INTO sessions (harness, session_id, cwd, fork_of, started_at, ended_at, is_stale)
       VALUES (:harness, :sessionId, :cwd, :forkOf, :at, :at, 1)
       ON CONFLICT DO UPDATE SET is_stale = 1, cwd = coalesce(cwd, :cwd), fork_of = coalesce(fork_of, :forkOf)
       RETURNING seq`,
    )
    .pluck(),
  saveFact: $client.prepare(
    `INSERT INTO session_facts (id, session, at, lineage, body) VALUES (:id, :session, :at, :lineage, :body)
     ON CONFLICT DO UPDATE SET body = :body WHERE session = :session`,
  ),
}));

/** Call it in a transaction, so that a file's position never runs ahead of its facts. */
export function saveReading(db: Database, harness: string, row: TranscriptRow, facts: readonly PlacedFact[]): void {
  const { touchSession, saveFact } = statements(db);
  const touched = new Map<string, unknown>();
  for (const { id, sessionId, cwd = null, forkOf = null, at, body } of facts) {
    const key = `${sessionId} ${cwd}`;
    if (!touched.has(key)) touched.set(key, touchSession.get({ harness, sessionId, cwd, forkOf, at }));
    const lineage = body.type === 'running-cost' ? body.lineage : null;
    saveFact.run({ id, session: touched.get(key), at, lineage, body: JSON.stringify(body) });
  }
  db.insert(transcripts).values(row).onConflictDoUpdate({ target: transcripts.path, set: row }).run();
}
