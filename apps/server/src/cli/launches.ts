import type { App } from '../core/app';
import { stdoutPaint, placeRequestFromOptions, printResult } from '../core/commands/output';
import { isTerminal } from '../core/commands/stdout';
import { cleanUpAbandonedLaunches } from '../core/launch/clean-up';
import { formatLaunchList, formatLaunch } from '../core/text/launch-text';
import { listLaunches, readLaunch } from '../core/usage/launches';
import { MAY_GUESS_PROJECT, resolveProject } from '../core/view/place';

export async function showLaunchesCommand(
  app: App,
  id: string | undefined,
  options: { all?: boolean; project?: string; search?: string; limit: number; json?: boolean },
): Promise<void> {
  await cleanUpAbandonedLaunches(app);
  const { home } = app.machine;
  if (id !== undefined)
    return printResult(options, await readLaunch(app, id, true), (launch) => formatLaunch(launch, home, stdoutPaint));
  const project = options.all ? null : resolveProject(app, placeRequestFromOptions(app, options), MAY_GUESS_PROJECT).id;
  const page = await listLaunches(
    app,
    { project: project ?? undefined, limit: options.limit, q: options.search },
    true,
  );
  printResult(options, page, () =>
    options.search && !page.items.length
      ? 'No launch has all of those words.'
      : formatLaunchList(page, { home, paint: stdoutPaint, inTerminal: isTerminal('stdout') }),
  );
}
