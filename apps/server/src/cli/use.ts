import { withTilde } from '@bindery/engine';
import type { App } from '../core/app';
import { paint, placeFrom, type PlaceOptions, printProgress, printResult } from '../core/commands/output';
import { profilesInUse, stopUsingProfiles, useProfile } from '../core/sessions/use';
import { type Cell, table } from '../core/text/terminal';
import { UserError } from '../system/user-error';

interface UseOptions extends PlaceOptions {
  /** A harness, or true for all. */
  readonly clear?: string | true;
}

export function useCommand(app: App, profile: string | undefined, options: UseOptions): void {
  const place = placeFrom(app, options);
  const { clear } = options;
  if (clear && profile !== undefined)
    throw new UserError('invalid', {
      code: 'field-invalid',
      message: 'This both chooses a Profile and clears the choice.',
      fix: 'Leave out one of them.',
    });
  if (clear) stopUsingProfiles(app, place, clear === true ? undefined : clear);
  const troubles = profile === undefined ? [] : useProfile(app, place, profile);
  printResult(options, profilesInUse(app, place), ({ project, root, items }) => {
    const rows = items.map(({ harness, profile: id, chosenBy }): Cell[] =>
      id ? [harness, id, [`from ${chosenBy}`, paint.dim]] : [harness, ['no Profile', paint.dim], ''],
    );
    return [`Sessions that you start in ${project ?? withTilde(root, app.machine.home)} get:`, ...table(rows)].join(
      '\n',
    );
  });
  for (const { message, fix } of troubles) printProgress(`${message} ${fix}`);
}
