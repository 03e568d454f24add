import type { Database } from './open';
import { tokenMeasurementsTable } from './tables';

export const allMeasurements = (db: Database) => db.select().from(tokenMeasurementsTable).all();

export function saveMeasurement(db: Database, row: typeof tokenMeasurementsTable.$inferInsert): void {
  db.insert(tokenMeasurementsTable)
    .values(row)
    .onConflictDoUpdate({ target: tokenMeasurementsTable.tool, set: row })
    .run();
}
