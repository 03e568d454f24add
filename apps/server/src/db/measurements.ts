import type { Database } from './open';
import { measurements } from './tables';

export const measurementsOf = (db: Database) => db.select().from(measurements).all();

export function saveMeasurement(db: Database, row: typeof measurements.$inferInsert): void {
  db.insert(measurements).values(row).onConflictDoUpdate({ target: measurements.tool, set: row }).run();
}
