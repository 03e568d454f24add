import type { Feature } from '../../../core';
import { declarePromptRoutingCommands } from './commands';
import { createPromptMatcher } from './trigger';

export { matchPromptToItems } from './route';

/** Brings in the on-demand items that a prompt calls for. */
export const promptRoutingFeature = {
  name: 'routing',
  commands: { heading: 'Remember:', declare: declarePromptRoutingCommands },
  routes: async () => (await import('./routes')).promptRoutingRoutes,
  hooks: { extendView: (_, { request: { prompt } }) => (prompt ? [{ trigger: createPromptMatcher(prompt) }] : []) },
} satisfies Feature;
