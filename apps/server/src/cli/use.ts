import { withTilde } from '@bindery/engine';
import type { App } from '../core/app';
import {
  stdoutPaint,
  placeRequestFromOptions,
  type ProjectOption,
  printProgressToStderr,
  printResult,
} from '../core/commands/output';
import { chosenProfilesByHarness, clearChosenProfiles, chooseProfileForProject } from '../core/sessions/use';
import { type TableCell, formatTable } from '../core/text/terminal';
import { UserError } from '../system/user-error';

interface UseOptions extends ProjectOption {
  /** A harness, or true for all. */
  readonly clear?: string | true;
}

export function useProfileCommand(app: App, profile: string | undefined, options: UseOptions): void {
  const place = placeRequestFromOptions(app, options);
  const { clear } = options;
  if (clear && profile !== undefined)
    throw new UserError('invalid', {
      code: 'field-invalid',
      message: 'This both chooses a Profile and clears the choice.',
      fix: 'Leave out one of them.',
    });
  if (clear) clearChosenProfiles(app, place, clear === true ? undefined : clear);
  const troubles = profile === undefined ? [] : chooseProfileForProject(app, place, profile);
  printResult(options, chosenProfilesByHarness(app, place), ({ project, root, items }) => {
    const rows = items.map(({ harness, profile: id, chosenBy }): TableCell[] =>
      id ? [harness, id, [`from ${chosenBy}`, stdoutPaint.dim]] : [harness, ['no Profile', stdoutPaint.dim], ''],
    );
    return [
      `Sessions that you start in ${project ?? withTilde(root, app.machine.home)} get:`,
      ...formatTable(rows),
    ].join('\n');
  });
  for (const { message, fix } of troubles) printProgressToStderr(`${message} ${fix}`);
}
