import { diffSides } from '../core/view/diff';
import { diffText } from '../core/text/diff-text';
import { here, paint, type PlaceOptions, report, withApp } from '../core/commands/output';

export const diff = (a: string, b: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) => {
    const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
    const compared = await diffSides(app, { a, b, ...(ofLaunch ? {} : here(app, options)) }, { trusted: true });
    report(options, compared, () => diffText(compared, app.machine.home, paint));
  });
