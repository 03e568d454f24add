import type { App } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, type ProjectOption, printResult } from '../core/commands/output';
import { formatDiff } from '../core/text/diff-text';
import { diffViewsOrLaunches } from '../core/view/diff';

export function diffViewsCommand(app: App, a: string, b: string, options: ProjectOption): void {
  const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
  const compared = diffViewsOrLaunches(
    app,
    { a, b, ...(ofLaunch ? {} : placeRequestFromOptions(app, options)) },
    { trusted: true },
  );
  printResult(options, compared, () => formatDiff(compared, app.machine.home, stdoutPaint));
}
