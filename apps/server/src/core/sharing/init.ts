import { PROJECT_FILE, withTilde } from '@bindery/engine';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { inWriteTransaction } from '../../db/open';
import { UserError } from '../../system/user-error';
import type { CatalogContext } from '../app';
import { fileKeyOf, writeCreatedFile } from '../catalog/history/created-file';
import { recordChange } from '../catalog/history/record';
import { NO_GUESSING, resolveProject } from '../view/place';
import type { PlaceRequest } from '../view/request';
import { draftStarterFile, type StarterFile } from './starter-file';

export interface InitResult extends StarterFile {
  readonly dryRun: boolean;
  readonly path: string;
}

/** Previews, or writes and records, the .bindery.yaml of a repository that has none. */
export function initProjectFile(app: CatalogContext, request: PlaceRequest, dryRun: boolean): InitResult {
  const place = resolveProject(app, request, NO_GUESSING);
  const path = join(place.root, PROJECT_FILE);
  const { home } = app.machine;
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new UserError('conflict', {
      code: 'file-exists',
      message: `${withTilde(path, home)} exists already, and init never overwrites it.`,
      fix: 'Edit that file. "bindery explain" shows what it gives.',
    });
  if (['/', home, app.host.realpath(home)].includes(place.root))
    throw new UserError('invalid', {
      code: 'project-needed',
      message: `${withTilde(place.root, home)} is too wide to be a project.`,
      fix: "Run this in the project's own folder.",
    });
  const { text, leftOut } = draftStarterFile(app, place);
  if (!dryRun)
    inWriteTransaction(app.db, () => {
      recordChange(app, [{ key: fileKeyOf(app, path), before: null, after: { path, text } }]);
      writeCreatedFile(app, path, text);
    });
  return { dryRun, path, text, leftOut };
}
