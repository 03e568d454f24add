import { readText, unique } from '@bindery/engine';
import { join } from 'node:path';
import { type App, type CatalogContext, recordChange, findReferrersByKey } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { notFound, throwIfErrors, UserError } from '../../system/user-error';
import { seedUserMemory } from '../vault/memory';
import { addedBundles, type LoadedBundle } from './added';
import { checkBundle, describeBundle } from './check';
import { BUNDLE_FILES } from './format';
import type { AddedBundle, BundleReport } from './schema';
import { forgetBundle, storeBundle, throwIfIdTaken } from './stored';

export const listBundles = (app: Pick<App, 'db'>): BundleReport[] =>
  addedBundles(app).map(({ id, bundle }) => ({ ...describeBundle(app, bundle), id }));

export function addBundle(app: CatalogContext, given: string): AddedBundle {
  const report = checkBundle(app, given);
  const { id, path, diagnostics } = report;
  throwIfErrors('invalid', diagnostics);
  if (id === null) throw new Error('A bundle without errors has an id.');
  inWriteTransaction(app.db, () => {
    const fix = `Change the id in ${BUNDLE_FILES.manifest}. If that is this bundle's old folder, run "bindery bundle remove" first.`;
    throwIfIdTaken(app, { id, path }, fix);
    const written = storeBundle(app, { id, path });
    if (written.before?.id !== id) recordChange(app, [written]);
  });
  const text = readText(app.host, join(path, BUNDLE_FILES.user));
  const seeded = typeof text === 'string' && seedUserMemory(app, { id, text, source: join(path, BUNDLE_FILES.user) });
  return { ...report, seeded };
}

function requireBundle(app: Pick<App, 'db'>, id: string): LoadedBundle {
  const added = addedBundles(app);
  const found = added.find((one) => one.id === id);
  if (found) return found;
  throw notFound('bundle', id, { known: added.map((one) => one.id), fix: 'List them with "bindery bundle list".' });
}

/** Removes only Bindery's reference to the bundle. Its folder stays as it is. */
export function removeBundle(app: CatalogContext, id: string): void {
  const { bundle, source } = requireBundle(app, id);
  const own = source.entries.map(({ key }) => key);
  const users = findReferrersByKey(app, app.catalog.current);
  const usedBy = unique(own.flatMap((key) => [...(users.get(key) ?? [])])).filter((key) => !own.includes(key));
  if (usedBy.length)
    throw new UserError(
      'conflict',
      {
        code: 'in-use',
        message: `The bundle ${id} is used by ${usedBy.join(', ')}.`,
        fix: 'Remove it from those first.',
      },
      { usedBy },
    );
  inWriteTransaction(app.db, () => {
    const written = forgetBundle(app, { id, path: bundle.path });
    if (written.before) recordChange(app, [written]);
  });
}
