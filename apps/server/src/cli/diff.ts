import { diffSides } from '../services/diff';
import { diffText } from '../services/text/diff-text';
import { here, paint, type PlaceOptions, report, withApp } from './session';

export const diff = (a: string, b: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) => {
    const ofLaunch = options.project === undefined && [a, b].some((side) => side.startsWith('launch:'));
    const compared = await diffSides(app, { a, b, ...(ofLaunch ? {} : here(app, options)) }, { trusted: true });
    report(options, compared, () => diffText(compared, app.machine.home, paint));
  });
