import type { Feature } from '../../../core';
import { routingCommands } from './commands';
import { triggerFor } from './trigger';

export { matchPromptToItems } from './route';

/** Brings in the on-demand items that a prompt calls for. */
export const promptRoutingFeature = {
  name: 'routing',
  commands: { heading: 'Remember:', declare: routingCommands },
  routes: async () => (await import('./routes')).routingRoutes,
  hooks: { extendView: (_, { request: { prompt } }) => (prompt ? [{ trigger: triggerFor(prompt) }] : []) },
} satisfies Feature;
