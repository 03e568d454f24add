import type { Database } from './open';
import { measurementsTable } from './tables';

export const allMeasurements = (db: Database) => db.select().from(measurementsTable).all();

export function saveMeasurement(db: Database, row: typeof measurementsTable.$inferInsert): void {
  db.insert(measurementsTable).values(row).onConflictDoUpdate({ target: measurementsTable.tool, set: row }).run();
}
