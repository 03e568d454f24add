import { type App, type OpenAppOptions, closeApp, openApp, refreshCatalogSources } from '../core/app';
import { FEATURE_HOOKS } from '../features';
import { currentMachine } from '../system/machine';
import { currentCommandName } from './running-command';

/** Commands open the store themselves, and need no server. */
export async function withApp<Result>(
  use: (app: App) => Promise<Result> | Result,
  options?: OpenAppOptions,
): Promise<Result> {
  const app: App = {
    ...openApp(currentMachine(), FEATURE_HOOKS, options),
    caller: { door: 'cli', via: currentCommandName() },
  };
  try {
    await refreshCatalogSources(app);
    return await use(app);
  } finally {
    await closeApp(app);
  }
}
