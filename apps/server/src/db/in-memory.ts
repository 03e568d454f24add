import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrateDatabase } from './migrate';
import type { Database } from './open';
import { openSqlite } from './sqlite';

/** An empty store that is never written to disk. */
export function openDatabaseInMemory(migrationsFolder: string): Database {
  const client = openSqlite(':memory:');
  migrateDatabase(client, migrationsFolder);
  return drizzle(client);
}
