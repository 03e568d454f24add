import { listLaunches, recordOf, requireLaunch } from '../services/launches/records';
import { recoverLaunches } from '../services/launches/tidy';
import { choosePlace, MAY_GUESS } from '../services/place';
import { launchesText, launchText } from '../services/text/launch-text';
import { here, paint, report, withApp } from './session';

export const launches = (
  id: string | undefined,
  options: { all?: boolean; project?: string; limit: number; json?: boolean },
): Promise<void> =>
  withApp(async (app) => {
    await recoverLaunches(app);
    const { home } = app.machine;
    if (id !== undefined)
      return report(options, recordOf(requireLaunch(app, id)), (launch) => launchText(launch, home, paint));
    const project = options.all ? null : choosePlace(app, here(app, options), MAY_GUESS).id;
    report(options, listLaunches(app, { project: project ?? undefined, limit: options.limit }, true), (page) =>
      launchesText(page, home, paint),
    );
  });
