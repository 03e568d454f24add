import { withTilde } from '@bindery/engine';
import {
  type CatalogContext,
  type Cell,
  paint,
  patchEntry,
  placeFrom,
  printResult,
  tableOrMessage,
} from '../../../core';
import { UserError } from '../../../system/user-error';
import { listRelations } from './list';

export function mapCommand(
  app: CatalogContext,
  other: string | undefined,
  how: string | undefined,
  options: { project?: string; remove?: boolean; json?: boolean },
): void {
  const list = () => listRelations(app, placeFrom(app, options), true);
  if (other !== undefined) {
    const { project } = list();
    if (project === null)
      throw new UserError('not-found', {
        code: 'project-unknown',
        message: 'No project holds this folder.',
        fix: 'Register it with "bindery import --yes", or add --project ID.',
      });
    patchEntry(app, 'projects', project, { related: { [other]: options.remove ? null : (how ?? '') } }, {});
  }
  printResult(options, list(), ({ items }) => {
    const rows = items.map((one): Cell[] => [
      one.project,
      [withTilde(one.root ?? '', app.machine.home), paint.dim],
      one.how,
    ]);
    return tableOrMessage(rows, 'This project names no related one.');
  });
}
