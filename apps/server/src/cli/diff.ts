import type { App } from '../core/app';
import { paint, placeFrom, type PlaceOptions, printResult } from '../core/commands/output';
import { formatDiff } from '../core/text/diff-text';
import { diffSides } from '../core/view/diff';

export function diffCommand(app: App, a: string, b: string, options: PlaceOptions): void {
  const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
  const compared = diffSides(app, { a, b, ...(ofLaunch ? {} : placeFrom(app, options)) }, { trusted: true });
  printResult(options, compared, () => formatDiff(compared, app.machine.home, paint));
}
