import type { App } from '../core/app';
import { paint, placeFrom, printResult } from '../core/commands/output';
import { cleanUpAbandonedLaunches } from '../core/launch/clean-up';
import { formatLaunchList, formatLaunch } from '../core/text/launch-text';
import { listLaunches, readLaunch } from '../core/usage/launches';
import { MAY_GUESS, resolveProject } from '../core/view/place';

export async function launchListCommand(
  app: App,
  id: string | undefined,
  options: { all?: boolean; project?: string; search?: string; limit: number; json?: boolean },
): Promise<void> {
  await cleanUpAbandonedLaunches(app);
  const { home } = app.machine;
  if (id !== undefined)
    return printResult(options, await readLaunch(app, id, true), (launch) => formatLaunch(launch, home, paint));
  const project = options.all ? null : resolveProject(app, placeFrom(app, options), MAY_GUESS).id;
  const page = await listLaunches(
    app,
    { project: project ?? undefined, limit: options.limit, q: options.search },
    true,
  );
  printResult(options, page, () =>
    options.search && !page.items.length ? 'No launch has all of those words.' : formatLaunchList(page, home, paint),
  );
}
