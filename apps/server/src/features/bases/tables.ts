import type { Failure } from '@bindery/schema';
import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { jsonColumn } from '../../db/tables';

/** A hash for each thing that a session was built from, under the name by which a change to it is reported. */
export type BaseFingerprint = Readonly<Record<string, string>>;

/** A managed base has the alias `default`, and one row for each place, Profile and harness. */
export const basesTable = sqliteTable(
  'bases',
  {
    alias: text('alias').notNull(),
    /** The project, or the root of a folder that no project holds. */
    place: text('place').notNull(),
    profile: text('profile').notNull(),
    harness: text('harness').notNull(),
    project: text('project'),
    cwd: text('cwd').notNull(),
    sessionId: text('session_id'),
    /** Null for a session that Bindery did not launch. */
    fingerprint: jsonColumn<BaseFingerprint>('fingerprint'),
    /** The launch that made it, or is making it. */
    launch: text('launch'),
    builtAt: text('built_at'),
    /** The identity of the process that is building it. */
    builder: text('builder'),
    error: jsonColumn<Failure>('error'),
  },
  (table) => [primaryKey({ columns: [table.alias, table.place, table.profile, table.harness] })],
);
