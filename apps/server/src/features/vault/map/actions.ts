import { withTilde } from '@bindery/engine';
import {
  type AppWithCatalog,
  type TableCell,
  stdoutPaint,
  patchEntry,
  placeRequestFromOptions,
  printResult,
  formatTableOrEmptyMessage,
} from '../../../core';
import { UserError } from '../../../system/user-error';
import { listRelatedProjects } from './list';

export function projectMapCommand(
  app: AppWithCatalog,
  other: string | undefined,
  how: string | undefined,
  options: { project?: string; remove?: boolean; json?: boolean },
): void {
  const list = () => listRelatedProjects(app, placeRequestFromOptions(app, options), true);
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
    const rows = items.map((one): TableCell[] => [
      one.project,
      [withTilde(one.root ?? '', app.machine.home), stdoutPaint.dim],
      one.how,
    ]);
    return formatTableOrEmptyMessage(rows, 'This project names no related one.');
  });
}
