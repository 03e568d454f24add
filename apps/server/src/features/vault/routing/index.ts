import type { Hooks } from '../../../core';
import { triggerFor } from './trigger';

export const routingHooks: Hooks = {
  extendView: (_, { request: { prompt } }) => (prompt ? [{ trigger: triggerFor(prompt) }] : []),
  agentTools: async () => [(await import('./route')).routeTool],
};
