// The list of added bundles, as the history records and restores it.
import { asText, isBuiltIn, withTilde } from '@bindery/engine';
import { eq } from 'drizzle-orm';
import type { App, FeatureHistoryKind, WrittenEntry } from '../../core';
import { deleteApprovals } from '../../db/checkouts';
import { UserError } from '../../system/user-error';
import { addedBundles } from './added';
import { bundles } from './tables';

type BundleRow = typeof bundles.$inferSelect;

/** The key is the folder, since a bundle's id can change with its files. */
function write(
  app: Pick<App, 'db' | 'events' | 'machine'>,
  { id, path }: BundleRow,
  after: BundleRow | null,
): WrittenEntry {
  const before = app.db.select().from(bundles).where(eq(bundles.path, path)).get() ?? null;
  if (after) app.db.insert(bundles).values(after).onConflictDoUpdate({ target: bundles.path, set: { id } }).run();
  else {
    app.db.delete(bundles).where(eq(bundles.path, path)).run();
    deleteApprovals(app.db, path);
  }
  app.events.append({ type: 'bundle.changed', payload: { id } });
  return { key: `bundle:${withTilde(path, app.machine.home)}`, before, after };
}

export const storeBundle = (app: Pick<App, 'db' | 'events' | 'machine'>, row: BundleRow): WrittenEntry =>
  write(app, row, row);
export const forgetBundle = (app: Pick<App, 'db' | 'events' | 'machine'>, row: BundleRow): WrittenEntry =>
  write(app, row, null);

export function whyIdIsTaken(app: Pick<App, 'catalog' | 'db'>, { id, path }: BundleRow): string | undefined {
  const existing = app.catalog.current.get('profiles', id);
  if (!existing || isBuiltIn(existing)) return undefined;
  const isItsOwn = addedBundles(app).some((added) => added.id === id && added.bundle.path === path);
  return isItsOwn ? undefined : `The Profile ${id} is already declared in ${existing.origin.source}.`;
}

export function throwIfIdTaken(app: Pick<App, 'catalog' | 'db'>, row: BundleRow, fix: string): void {
  const message = whyIdIsTaken(app, row);
  if (message) throw new UserError('conflict', { code: 'duplicate-id', message, fix });
}

export const bundleHistoryKind: FeatureHistoryKind<App> = {
  kind: 'bundle',
  declares: (app, { path }) =>
    addedBundles(app)
      .filter(({ bundle }) => bundle.path === path)
      .flatMap(({ source }) => source.entries.map(({ key }) => key)),
  restore(app, { before, after }, dryRun) {
    const { id, path } = before ?? after ?? {};
    const row = { id: asText(id), path: asText(path) };
    if (!after) throwIfIdTaken(app, row, 'Remove that Profile first.');
    if (!dryRun) write(app, row, before && row);
  },
};
