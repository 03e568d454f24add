import { readText, unique } from '@bindery/engine';
import { join } from 'node:path';
import { type App, type AppWithCatalog, recordChangeInHistory, findReferrersByKey } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { notFoundError, throwIfErrorDiagnostics, UserError } from '../../system/user-error';
import { addUserNoteOnce } from '../vault/memory';
import { loadedBundles, type LoadedBundle } from './added';
import { checkBundle, buildBundleReport } from './check';
import { BUNDLE_FILE_NAMES } from './format';
import type { AddedBundle, BundleReport, BundleCheckResult } from './schema';
import { deleteBundleRow, saveBundleRow, throwIfBundleIdTaken, whyBundleIdIsTaken } from './stored';

const ID_TAKEN_FIX = `Change the id in ${BUNDLE_FILE_NAMES.manifest}. If that is this bundle's old folder, run "bindery bundle remove" first.`;

export const listBundles = (app: Pick<App, 'db'>): BundleReport[] =>
  loadedBundles(app).map(({ id, bundle }) => ({ ...buildBundleReport(app, bundle), id }));

/** A taken id leaves a bundle valid, since it may be meant for another machine. */
export function withBundleIdConflictWarning(app: AppWithCatalog, report: BundleReport): BundleCheckResult {
  const message = report.id === null ? undefined : whyBundleIdIsTaken(app, { id: report.id, path: report.path });
  return message ? { ...report, conflict: { message, fix: ID_TAKEN_FIX } } : report;
}

/** The bundle works without its note, so a failure is returned, to be thrown once the bundle is stored. */
function seedMemory(app: AppWithCatalog, id: string, source: string): boolean | UserError {
  const text = readText(app.host, source);
  try {
    return typeof text === 'string' && addUserNoteOnce(app, { id, text, source });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [fault] = error.faults;
    return new UserError(error.kind, {
      ...fault,
      message: `The bundle ${id} was added, but its ${BUNDLE_FILE_NAMES.user} is not in your memory. ${fault.message}`,
      fix: `${fault.fix} Then add the bundle again.`,
    });
  }
}

export function addBundle(app: AppWithCatalog, given: string): AddedBundle {
  const report = checkBundle(app, given);
  const { id, path, diagnostics } = report;
  throwIfErrorDiagnostics('invalid', diagnostics);
  if (id === null) throw new Error('A bundle without errors has an id.');
  const seeded = inWriteTransaction(app.db, () => {
    throwIfBundleIdTaken(app, { id, path }, ID_TAKEN_FIX);
    const written = saveBundleRow(app, { id, path });
    if (written.before?.id !== id) recordChangeInHistory(app, [written]);
    return seedMemory(app, id, join(path, BUNDLE_FILE_NAMES.user));
  });
  if (seeded instanceof UserError) throw seeded;
  return { ...report, seeded };
}

/** An id comes from the bundle's own files, so it may have moved to another folder, or be in two. */
function requireBundle(app: Pick<App, 'db'>, id: string, path: string | undefined): LoadedBundle {
  const added = loadedBundles(app);
  const named = added.filter((one) => one.id === id);
  const found = named.find(({ bundle }) => path === undefined || bundle.path === path);
  if (found) return found;
  const fix = 'List them with "bindery bundle list".';
  if (!named.length) throw notFoundError('bundle', id, { known: added.map((one) => one.id), fix });
  throw new UserError('conflict', {
    code: 'bundle-changed',
    field: 'path',
    message: `Nothing was removed, because the bundle ${id} is not read from ${path}.`,
    fix,
  });
}

/** Removes only Bindery's reference to the bundle, and its approval. Returns its folder, which stays as it is. */
export function removeBundle(app: AppWithCatalog, id: string, path?: string): string {
  const { bundle, source } = requireBundle(app, id, path);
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
    const written = deleteBundleRow(app, { id, path: bundle.path });
    if (written.before) recordChangeInHistory(app, [written]);
  });
  return bundle.path;
}
