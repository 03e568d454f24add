import type { View } from '@bindery/schema';
import { and, eq } from 'drizzle-orm';
import type { App } from '../../core';
import { isProcessAlive } from '../../system/process-table';
import { notFoundError } from '../../system/user-error';
import { basesTable } from './tables';

export const MANAGED_BASE_ALIAS = 'default';

export type BaseRow = typeof basesTable.$inferSelect;
export type BaseKey = Pick<BaseRow, 'alias' | 'place' | 'profile' | 'harness'>;

export const baseKeyFor = ({ project, profile, harness }: View, alias: string): BaseKey => ({
  alias,
  place: project.id ?? project.root,
  profile: profile.id,
  harness: harness.id,
});

/** The alias of a base added by hand is enough to find it. */
const matching = ({ alias, place, profile, harness }: BaseKey) =>
  and(
    eq(basesTable.alias, alias),
    ...(alias === MANAGED_BASE_ALIAS
      ? [eq(basesTable.place, place), eq(basesTable.profile, profile), eq(basesTable.harness, harness)]
      : []),
  );

export const allBases = ({ db }: Pick<App, 'db'>): BaseRow[] => db.select().from(basesTable).all();

export const findBase = ({ db }: Pick<App, 'db'>, key: BaseKey): BaseRow | undefined =>
  db.select().from(basesTable).where(matching(key)).get();

export const isBaseBeingBuilt = (row: BaseRow | undefined): boolean =>
  Boolean(row?.builder && isProcessAlive(row.builder));

function withChangeEvent(
  app: Pick<App, 'events'>,
  { alias, place, profile, harness }: BaseKey,
  change: () => unknown,
): void {
  app.events.logging({ type: 'base.changed', payload: { alias, place, profile, harness } }, change);
}

export const insertBase = (app: Pick<App, 'db' | 'events'>, row: typeof basesTable.$inferInsert): void =>
  withChangeEvent(app, row, () => app.db.insert(basesTable).values(row).run());

export const updateBase = (app: Pick<App, 'db' | 'events'>, key: BaseKey, changes: Partial<BaseRow>): void =>
  withChangeEvent(app, key, () => app.db.update(basesTable).set(changes).where(matching(key)).run());

export const deleteBase = (app: Pick<App, 'db' | 'events'>, key: BaseKey): void =>
  withChangeEvent(app, key, () => app.db.delete(basesTable).where(matching(key)).run());

export function requireManuallyAddedBase(app: Pick<App, 'db'>, alias: string): BaseRow {
  const added = allBases(app).filter((row) => row.alias !== MANAGED_BASE_ALIAS);
  const row = added.find((one) => one.alias === alias);
  if (row) return row;
  const known = [MANAGED_BASE_ALIAS, ...added.map((one) => one.alias)];
  throw notFoundError('base', alias, { known, field: 'base', fix: 'List them with "bindery base list".' });
}
