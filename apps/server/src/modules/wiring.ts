// The one file that names the modules. Their routes and the code behind their commands load only when needed.
import type { AddCommand } from '../cli/declare';
import type { Hooks } from '../services/hooks';
import { agentCommands } from './agent/commands';
import { baseCommands } from './bases/commands';
import { bundleCommands } from './bundles/commands';
import { mapCommands } from './map/commands';
import { memoryCommands } from './memory/commands';
import { personaCommands } from './persona/commands';
import { routingCommands } from './routing/commands';
import { searchCommands } from './search/commands';
import { syncCommands } from './sync/commands';
import { taskCommands } from './tasks/commands';
import { workspaceCommands } from './workspaces/commands';

/** In the order that they arrange a launch: a base must be forked in the folder where the launch will run. */
export const loadHooks = async (): Promise<Hooks[]> => [
  (await import('./bundles/hooks')).bundleHooks,
  (await import('./workspaces/hooks')).workspaceHooks,
  (await import('./bases/hooks')).baseHooks,
  (await import('./persona/hooks')).personaHooks,
  (await import('./routing/hooks')).routingHooks,
  (await import('./search/hooks')).searchHooks,
  (await import('./memory/hooks')).memoryHooks,
  (await import('./tasks/hooks')).taskHooks,
  (await import('./map/hooks')).mapHooks,
  (await import('./agent/hooks')).agentHooks,
  (await import('./sync/hooks')).syncHooks,
];

export const loadRoutes = async () => [
  ...(await import('./bases/routes')).baseRoutes,
  ...(await import('./bundles/routes')).bundleRoutes,
  ...(await import('./workspaces/routes')).workspaceRoutes,
  ...(await import('./persona/routes')).personaRoutes,
  ...(await import('./routing/routes')).routingRoutes,
  ...(await import('./search/routes')).searchRoutes,
  ...(await import('./memory/routes')).memoryRoutes,
  ...(await import('./tasks/routes')).taskRoutes,
  ...(await import('./map/routes')).mapRoutes,
  ...(await import('./sync/routes')).syncRoutes,
];

/** By their heading in the help. */
export const MODULE_COMMANDS: Record<string, readonly ((command: AddCommand) => void)[]> = {
  'Reuse:': [baseCommands, bundleCommands, workspaceCommands],
  'Remember:': [
    personaCommands,
    memoryCommands,
    searchCommands,
    routingCommands,
    taskCommands,
    mapCommands,
    agentCommands,
  ],
  'Other hosts:': [syncCommands],
};
