import type { CatalogContext } from '../core/app';
import { paint, placeFrom, printResult } from '../core/commands/output';
import { cleanUpAbandonedLaunches } from '../core/launch/clean-up';
import { launchFromRow, listLaunches, requireLaunch } from '../core/launch/records';
import { formatLaunchList, formatLaunch } from '../core/text/launch-text';
import { MAY_GUESS, resolveProject } from '../core/view/place';

export async function launchListCommand(
  app: CatalogContext,
  id: string | undefined,
  options: { all?: boolean; project?: string; limit: number; json?: boolean },
): Promise<void> {
  await cleanUpAbandonedLaunches(app);
  const { home } = app.machine;
  if (id !== undefined)
    return printResult(options, launchFromRow(requireLaunch(app, id)), (launch) => formatLaunch(launch, home, paint));
  const project = options.all ? null : resolveProject(app, placeFrom(app, options), MAY_GUESS).id;
  printResult(options, listLaunches(app, { project: project ?? undefined, limit: options.limit }, true), (page) =>
    formatLaunchList(page, home, paint),
  );
}
