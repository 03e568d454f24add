import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Only a bundle's path is stored. `id` is its last known id, for use while its manifest cannot be read. */
export const bundlesTable = sqliteTable('bundles', { path: text('path').primaryKey(), id: text('id').notNull() });
