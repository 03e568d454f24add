// The one file that names the modules. Their routes and the code behind their commands load only when needed.
import type { AddCommand } from '../cli/declare';
import type { Hooks } from '../services/hooks';
import { baseCommands } from './bases/commands';
import { bundleCommands } from './bundles/commands';
import { syncCommands } from './sync/commands';
import { workspaceCommands } from './workspaces/commands';

/** In the order that they arrange a launch: a base must be forked in the folder where the launch will run. */
export const loadHooks = async (): Promise<Hooks[]> => [
  (await import('./bundles/hooks')).bundleHooks,
  (await import('./workspaces/hooks')).workspaceHooks,
  (await import('./bases/hooks')).baseHooks,
  (await import('./sync/hooks')).syncHooks,
];

export const loadRoutes = async () => [
  ...(await import('./bases/routes')).baseRoutes,
  ...(await import('./bundles/routes')).bundleRoutes,
  ...(await import('./workspaces/routes')).workspaceRoutes,
  ...(await import('./sync/routes')).syncRoutes,
];

/** By their heading in the help. */
export const MODULE_COMMANDS: Record<string, readonly ((command: AddCommand) => void)[]> = {
  'Reuse:': [baseCommands, bundleCommands, workspaceCommands],
  'Other hosts:': [syncCommands],
};
