import { paint, placeFrom, type PlaceOptions, report, withApp } from '../core/commands/output';
import { diffText } from '../core/text/diff-text';
import { diffSides } from '../core/view/diff';

export const diff = (a: string, b: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) => {
    const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
    const compared = await diffSides(app, { a, b, ...(ofLaunch ? {} : placeFrom(app, options)) }, { trusted: true });
    report(options, compared, () => diffText(compared, app.machine.home, paint));
  });
