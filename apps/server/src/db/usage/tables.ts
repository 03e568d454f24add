// What was learnt from the harnesses' transcripts: counts and references, and never a prompt or an answer.
import type { Fact, OfferedItem, TranscriptState } from '@bindery/engine';
import type { Observed, Usage, Used } from '@bindery/schema';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { jsonColumn, launchesTable } from '../tables';

/** Where a row can be read again: by its bytes in a file, or by its id in a database. */
export type TranscriptRowLocation = { readonly path: string } & (
  { readonly offset: number; readonly length: number } | { readonly id: string }
);

export interface SessionTitleLocation {
  readonly fact: 'prompt' | 'title';
  readonly row: TranscriptRowLocation;
}

export type TranscriptReadProblem =
  'unfinished' | 'too-long' | 'not-json' | 'unknown-row' | 'newer' | 'locked' | 'unreadable';

export const transcriptsTable = sqliteTable('transcripts', {
  path: text('path').primaryKey(),
  /** The file's size and time when it was read to its end. Empty until then. */
  signature: text('signature').notNull(),
  /** A hash of some of the bytes before `position`, by which a file that was written anew is known. */
  fingerprint: text('fingerprint').notNull(),
  /** Where to go on from: a byte of a file, or a time in a database. */
  position: integer('position').notNull(),
  troubles: jsonColumn<Partial<Record<TranscriptReadProblem, number>>>('troubles'),
  state: jsonColumn<TranscriptState>('state'),
});

/** A session's share of one day, under one Profile or none. */
export interface SessionUsageByDay {
  readonly day: string;
  readonly profile: string | null;
  readonly usage: Usage | null;
  readonly used: readonly (Used & { readonly lastAt: number })[];
}

export const sessionsTable = sqliteTable(
  'sessions',
  {
    seq: integer('seq').primaryKey(),
    harness: text('harness').notNull(),
    sessionId: text('session_id').notNull(),
    cwd: text('cwd'),
    forkOf: text('fork_of'),
    startedAt: integer('started_at').notNull(),
    endedAt: integer('ended_at').notNull(),
    /** It has facts that the columns below do not reflect yet. */
    isStale: integer('is_stale', { mode: 'boolean' }).notNull(),
    /** That of its latest launch. */
    project: text('project'),
    branch: text('branch'),
    /** The hash of its list in `offer_lists`. */
    offered: text('offered'),
    /** Null for a session in which nothing was asked. */
    days: jsonColumn<SessionUsageByDay[]>('days'),
    /** The best first. */
    titles: jsonColumn<SessionTitleLocation[]>('titles'),
  },
  (table) => [uniqueIndex('sessions_id').on(table.harness, table.sessionId), index('sessions_ended').on(table.endedAt)],
);

export type StoredTranscriptFact = Fact & { readonly row?: TranscriptRowLocation };

const sessionColumn = () =>
  integer('session')
    .notNull()
    .references(() => sessionsTable.seq, { onDelete: 'cascade' });

export const sessionFactsTable = sqliteTable(
  'session_facts',
  {
    /** The same in every file that repeats the fact, so that it counts for the first session alone. */
    id: text('id').primaryKey(),
    session: sessionColumn(),
    at: integer('at').notNull(),
    lineage: text('lineage'),
    body: jsonColumn<StoredTranscriptFact>('body').notNull(),
  },
  (table) => [
    index('session_facts_session').on(table.session),
    index('session_facts_lineage')
      .on(table.lineage)
      .where(sql`lineage IS NOT NULL`),
  ],
);

/** Most sessions are offered the same things, so each list is kept once. */
export const offeredItemListsTable = sqliteTable('offer_lists', {
  hash: text('hash').primaryKey(),
  items: jsonColumn<OfferedItem[]>('items').notNull(),
});

export type LaunchUsageInSession = Omit<Observed, 'title'> & { readonly titles: readonly SessionTitleLocation[] };

/** What a launch did in one session. It has several if the user started afresh in it, as with /clear. */
export const launchUsageBySessionTable = sqliteTable(
  'launch_shares',
  {
    launch: text('launch')
      .notNull()
      .references(() => launchesTable.id, { onDelete: 'cascade' }),
    session: sessionColumn(),
    at: integer('at').notNull(),
    body: jsonColumn<LaunchUsageInSession>('body').notNull(),
  },
  (table) => [primaryKey({ columns: [table.launch, table.session] }), index('launch_shares_session').on(table.session)],
);
