import { followLinks, portable } from '@bindery/engine';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type App, compileView, NO_GUESSING, requireAbsolute } from '../../core';
import { errorMessage, throwIfAny, throwIfErrors, UserError } from '../../system/user-error';
import { addedBundles } from './added';
import { collectBundleFiles } from './contents';
import type { ExportedFiles } from './export-files';
import type { ExportRequest, ExportResult } from './schema';

/** The folder appears whole or not at all. */
function writeFolder(path: string, files: ExportedFiles['files']): void {
  let staged: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    staged = mkdtempSync(`${path}.partial-`);
    for (const [name, { data, executable }] of files) {
      mkdirSync(dirname(join(staged, name)), { recursive: true });
      writeFileSync(join(staged, name), data, { mode: executable ? 0o777 : 0o666 });
    }
    chmodSync(staged, 0o755);
    renameSync(staged, path);
  } catch (error) {
    if (staged) rmSync(staged, { recursive: true, force: true });
    throw new UserError('conflict', {
      code: 'write-failed',
      field: 'path',
      message: `${path} could not be written: ${errorMessage(error)}`,
      fix: 'Choose another folder.',
    });
  }
}

export function exportBundle(app: App, { path: given, id, dryRun, ...request }: ExportRequest): ExportResult {
  const path = requireAbsolute(app, given, 'path');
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
    NO_GUESSING,
  );
  const { diagnostics, profile, items } = compiled.view;
  throwIfErrors('conflict', diagnostics);
  const origin = addedBundles(app).findLast((added) => profile.chain.includes(added.id))?.bundle;
  const { files, notes, secrets } = app.files.track(() =>
    collectBundleFiles(app.host, compiled, id ?? profile.id, origin),
  );
  throwIfAny('conflict', secrets);
  if (!dryRun) writeFolder(followLinks(app.host, path), files);
  const broken = items.filter(
    ({ key, inclusion }) =>
      inclusion === 'omitted' && diagnostics.some(({ item, severity }) => item === key && severity === 'warning'),
  );
  return {
    path,
    written: !dryRun,
    files: [...files.keys()].sort(),
    notes: [...notes, ...broken.map(({ key, reason }) => `${key} is left out: ${reason.message}.`)],
  };
}
