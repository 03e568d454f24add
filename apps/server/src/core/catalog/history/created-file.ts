// The .bindery.yaml that `init` wrote. The history holds its path and its text.
import { asText, readText, referencesOf, rootOf, withTilde } from '@bindery/engine';
import { lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { transactionFiles } from '../../../db/transaction-files';
import { errorCode, UserError } from '../../../system/user-error';
import type { App, AppWithCatalog } from '../../app';
import type { FeatureUndoHandler } from './written';

export const historyKeyOfFile = ({ machine }: Pick<App, 'machine'>, path: string): string =>
  `file:${withTilde(path, machine.home)}`;

function changeFile(app: AppWithCatalog, path: string, change: () => void): void {
  app.events.append({ type: 'catalog.changed', payload: { count: 1, keys: [historyKeyOfFile(app, path)] } });
  try {
    change();
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new UserError('conflict', {
      code: 'file-unwritable',
      message: `${withTilde(path, app.machine.home)} cannot be changed (${errorCode(error)}).`,
      fix: 'Check that its folder exists, has room and may be written to.',
    });
  }
}

function throwIfPresent(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) throw Object.assign(new Error(`${path} exists`), { code: 'EEXIST' });
}

export const createFileForHistory = (app: AppWithCatalog, path: string, text: string): void =>
  changeFile(app, path, () => {
    // A project's folder that is gone is not made again.
    statSync(dirname(path));
    transactionFiles().write([{ path, data: text }], () => throwIfPresent(path));
  });

export const createdFileUndoHandler: FeatureUndoHandler<AppWithCatalog> = {
  kind: 'file',
  // Only the project in that folder can use the file's entries.
  declares(app, { path }) {
    const catalog = app.catalog.current;
    const root = dirname(asText(path));
    const file = app.live.repository(root);
    const declared = Array.isArray(file) ? [] : (file?.declared ?? []);
    return catalog
      .all('projects')
      .filter((project) => rootOf(app.host, project) === root)
      .flatMap(referencesOf)
      .map(({ key }) => key)
      .filter((key) => !catalog.byKey.has(key) && declared.some((one) => one.key === key));
  },
  restore(app, { before, after }, dryRun) {
    const [path, text] = [asText((before ?? after)?.path), asText((before ?? after)?.text)];
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found && !(found.isFile() && readText(app.host, path) === text))
      throw new UserError('conflict', {
        code: 'undo-conflict',
        message: `${withTilde(path, app.machine.home)} is no longer what init wrote, and an undo would lose that. Nothing was changed.`,
        fix: 'Delete the file yourself if you mean to, and undo again. To undo an earlier change, give its id.',
      });
    if (dryRun) return;
    if (!before) changeFile(app, path, () => transactionFiles().write([{ path, data: undefined }]));
    else if (!found) createFileForHistory(app, path, text);
  },
};
