import { PROJECT_FILE, withTilde } from '@bindery/engine';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { inWriteTransaction } from '../../db/open';
import { UserError } from '../../system/user-error';
import type { AppWithCatalog } from '../app';
import { historyKeyOfFile, createFileForHistory } from '../catalog/history/created-file';
import { recordChangeInHistory } from '../catalog/history/record';
import { NEVER_GUESS_PROJECT, resolveProject } from '../view/place';
import type { ProjectOrFolderRequest } from '../view/request';
import { draftStarterProjectFile, type StarterProjectFile } from './starter-file';

export interface InitProjectFileResult extends StarterProjectFile {
  readonly dryRun: boolean;
  readonly path: string;
}

/** Previews, or writes and records, the .bindery.yaml of a repository that has none. */
export function initProjectFile(
  app: AppWithCatalog,
  request: ProjectOrFolderRequest,
  dryRun: boolean,
): InitProjectFileResult {
  const place = resolveProject(app, request, NEVER_GUESS_PROJECT);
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
  const { text, leftOut } = draftStarterProjectFile(app, place);
  if (!dryRun)
    inWriteTransaction(app.db, () => {
      recordChangeInHistory(app, [{ key: historyKeyOfFile(app, path), before: null, after: { path, text } }]);
      createFileForHistory(app, path, text);
    });
  return { dryRun, path, text, leftOut };
}
