import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** A reference only. `id` stands in while the bundle's own manifest cannot be read. */
export const bundles = sqliteTable('bundles', { path: text('path').primaryKey(), id: text('id').notNull() });
