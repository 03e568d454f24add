import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { jsonColumn } from '../../db/tables';

export const workspacesTable = sqliteTable('workspaces', {
  id: text('id').primaryKey(),
  scope: text('scope', { enum: ['thread', 'assistant'] }).notNull(),
  project: text('project'),
  profile: text('profile').notNull(),
  /** The main checkout. */
  repository: text('repository').notNull(),
  path: text('path').notNull(),
  branch: text('branch').notNull(),
  /** The commit that it started from. */
  origin: text('origin').notNull(),
  createdAt: text('created_at').notNull(),
  usedAt: text('used_at').notNull(),
  ttlSeconds: integer('ttl_seconds').notNull(),
  idleSeconds: integer('idle_seconds').notNull(),
  /** The identity of the process that is using or removing it. */
  holder: text('holder'),
  /** What the last attempt to remove it would have lost. */
  keptFor: jsonColumn<string[]>('kept_for'),
});
