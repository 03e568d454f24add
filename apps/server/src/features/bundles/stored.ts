// The list of added bundles, as the history records and restores it.
import { asText, isBuiltIn, withTilde } from '@bindery/engine';
import { eq } from 'drizzle-orm';
import type { App, FeatureUndoHandler, EntryBeforeAndAfter } from '../../core';
import { deleteApprovals } from '../../db/checkouts';
import { UserError } from '../../system/user-error';
import { loadedBundles } from './added';
import { bundlesTable } from './tables';

type BundleRow = typeof bundlesTable.$inferSelect;

/** The key is the folder, since a bundle's id can change with its files. */
function write(
  app: Pick<App, 'db' | 'events' | 'machine'>,
  { id, path }: BundleRow,
  after: BundleRow | null,
): EntryBeforeAndAfter {
  const before = app.db.select().from(bundlesTable).where(eq(bundlesTable.path, path)).get() ?? null;
  if (after)
    app.db.insert(bundlesTable).values(after).onConflictDoUpdate({ target: bundlesTable.path, set: { id } }).run();
  else {
    app.db.delete(bundlesTable).where(eq(bundlesTable.path, path)).run();
    deleteApprovals(app.db, path);
  }
  app.events.append({ type: 'bundle.changed', payload: { id } });
  return { key: `bundle:${withTilde(path, app.machine.home)}`, before, after };
}

export const saveBundleRow = (app: Pick<App, 'db' | 'events' | 'machine'>, row: BundleRow): EntryBeforeAndAfter =>
  write(app, row, row);
export const deleteBundleRow = (app: Pick<App, 'db' | 'events' | 'machine'>, row: BundleRow): EntryBeforeAndAfter =>
  write(app, row, null);

export function whyBundleIdIsTaken(app: Pick<App, 'catalog' | 'db'>, { id, path }: BundleRow): string | undefined {
  const existing = app.catalog.current.get('profiles', id);
  if (!existing || isBuiltIn(existing)) return undefined;
  const isItsOwn = loadedBundles(app).some((added) => added.id === id && added.bundle.path === path);
  return isItsOwn ? undefined : `The Profile ${id} is already declared in ${existing.origin.source}.`;
}

export function throwIfBundleIdTaken(app: Pick<App, 'catalog' | 'db'>, row: BundleRow, fix: string): void {
  const message = whyBundleIdIsTaken(app, row);
  if (message) throw new UserError('conflict', { code: 'duplicate-id', message, fix });
}

export const bundleUndoHandler: FeatureUndoHandler<App> = {
  kind: 'bundle',
  declares: (app, { path }) =>
    loadedBundles(app)
      .filter(({ bundle }) => bundle.path === path)
      .flatMap(({ source }) => source.entries.map(({ key }) => key)),
  restore(app, { before, after }, dryRun) {
    const { id, path } = before ?? after ?? {};
    const row = { id: asText(id), path: asText(path) };
    if (!after) throwIfBundleIdTaken(app, row, 'Remove that Profile first.');
    if (!dryRun) write(app, row, before && row);
  },
};
