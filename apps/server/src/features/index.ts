// The one file that names the modules. Their routes and the code behind their commands load only when needed.
import type { AddCommand, Hooks } from '../core';
import { baseCommands } from './bases/commands';
import { bundleCommands } from './bundles/commands';
import { mcpCommands } from './mcp/commands';
import { syncCommands } from './sync/commands';
import { mapCommands } from './vault/map/commands';
import { memoryCommands } from './vault/memory/commands';
import { personaCommands } from './vault/persona/commands';
import { routingCommands } from './vault/routing/commands';
import { searchCommands } from './vault/search/commands';
import { taskCommands } from './vault/tasks/commands';
import { workspaceCommands } from './workspaces/commands';

/** In the order that they arrange a launch: a base must be forked in the folder where the launch will run. */
export const loadHooks = async (): Promise<Hooks[]> => [
  (await import('./bundles')).bundleHooks,
  (await import('./workspaces')).workspaceHooks,
  (await import('./bases')).baseHooks,
  (await import('./vault/persona/in-view')).personaHooks,
  (await import('./vault/routing')).routingHooks,
  (await import('./vault/search')).searchHooks,
  (await import('./vault/memory')).memoryHooks,
  (await import('./vault/tasks/in-view')).taskHooks,
  (await import('./vault/map')).mapHooks,
  (await import('./mcp')).agentHooks,
  (await import('./sync')).syncHooks,
];

export const loadRoutes = async () => [
  ...(await import('./bases/routes')).baseRoutes,
  ...(await import('./bundles/routes')).bundleRoutes,
  ...(await import('./workspaces/routes')).workspaceRoutes,
  ...(await import('./vault/persona/routes')).personaRoutes,
  ...(await import('./vault/routing/routes')).routingRoutes,
  ...(await import('./vault/search/routes')).searchRoutes,
  ...(await import('./vault/memory/routes')).memoryRoutes,
  ...(await import('./vault/tasks/routes')).taskRoutes,
  ...(await import('./vault/map/routes')).mapRoutes,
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
    mcpCommands,
  ],
  'Other hosts:': [syncCommands],
};
