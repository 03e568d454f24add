import type { TranscriptState } from '@bindery/engine';
import { eq, isNotNull } from 'drizzle-orm';
import { type Database, prepareOncePerDatabase } from '../open';
import { type StoredTranscriptFact, transcriptsTable } from './tables';

export type TranscriptRow = typeof transcriptsTable.$inferSelect;

/** A fact with its id, and what was known of its file when it was found. */
export interface IdentifiedTranscriptFact extends Pick<TranscriptState, 'cwd' | 'forkOf'> {
  readonly id: string;
  readonly sessionId: string;
  readonly at: number;
  readonly body: StoredTranscriptFact;
}

export function storedTranscriptFileSignatures(db: Database): Map<string, string> {
  const rows = db
    .select({ path: transcriptsTable.path, signature: transcriptsTable.signature })
    .from(transcriptsTable)
    .values();
  return new Map(rows as [string, string][]);
}

export const transcriptByPath = (db: Database, path: string): TranscriptRow | undefined =>
  db.select().from(transcriptsTable).where(eq(transcriptsTable.path, path)).get();

export const transcriptsWithReadProblems = (db: Database) =>
  db
    .select({ path: transcriptsTable.path, troubles: transcriptsTable.troubles })
    .from(transcriptsTable)
    .where(isNotNull(transcriptsTable.troubles))
    .all();

export function deleteTranscriptRows(db: Database, paths: readonly string[]): void {
  for (const path of paths) db.delete(transcriptsTable).where(eq(transcriptsTable.path, path)).run();
}

// A first reading runs these for every row of every transcript, so they are plain prepared statements.
const statements = prepareOncePerDatabase(({ $client }) => ({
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
export function saveTranscriptProgress(
  db: Database,
  harness: string,
  row: TranscriptRow,
  facts: readonly IdentifiedTranscriptFact[],
): void {
  const { touchSession, saveFact } = statements(db);
  const touched = new Map<string, unknown>();
  for (const { id, sessionId, cwd = null, forkOf = null, at, body } of facts) {
    const key = `${sessionId} ${cwd}`;
    if (!touched.has(key)) touched.set(key, touchSession.get({ harness, sessionId, cwd, forkOf, at }));
    const lineage = body.type === 'running-cost' ? body.lineage : null;
    saveFact.run({ id, session: touched.get(key), at, lineage, body: JSON.stringify(body) });
  }
  db.insert(transcriptsTable).values(row).onConflictDoUpdate({ target: transcriptsTable.path, set: row }).run();
}
