import { followLinks, portable } from '@bindery/engine';
import { type App, compileView, NEVER_GUESS_PROJECT, requireAbsolutePath } from '../../core';
import { throwIfAnyFault, throwIfErrorDiagnostics, UserError } from '../../system/user-error';
import { loadedBundles } from './added';
import { collectBundleFiles } from './contents';
import { writeBundleFolder } from './export-folder';
import { describeFieldsLeftOutOfExport, describeItemsLeftOutOfExport } from './export-omissions';
import type { BundleExportRequest, BundleExportResult } from './schema';

export function exportBundle(
  app: App,
  { path: given, id, dryRun, ...request }: BundleExportRequest,
): BundleExportResult {
  const path = requireAbsolutePath(app, given, 'path');
  if (app.host.stat(path) && (app.host.stat(path)?.kind !== 'directory' || app.host.list(path).length))
    throw new UserError('conflict', {
      code: 'folder-in-use',
      field: 'path',
      message: `${path} exists, and is not an empty folder.`,
      fix: 'Name a new folder. Nothing is ever overwritten.',
    });
  const compiled = compileView(
    app,
    { ...request, standIn: portable, withoutOverlays: true, withoutPersonalText: true },
    NEVER_GUESS_PROJECT,
  );
  const { diagnostics, profile } = compiled.view;
  throwIfErrorDiagnostics('conflict', diagnostics);
  const origin = loadedBundles(app).findLast((added) => profile.chain.includes(added.id))?.bundle;
  const { files, notes, secrets } = app.files.track(() =>
    collectBundleFiles(app.host, compiled, id ?? profile.id, origin),
  );
  throwIfAnyFault('conflict', secrets);
  if (!dryRun) writeBundleFolder(app, followLinks(app.host, path), files);
  return {
    path,
    written: !dryRun,
    files: [...files.keys()].sort(),
    notes: [...notes, ...describeItemsLeftOutOfExport(compiled), ...describeFieldsLeftOutOfExport(compiled)],
  };
}
