import type { Hooks } from '../../../core/hooks';
import { triggerFor } from './trigger';

export const routingHooks: Hooks = {
  amend: (_, { request: { prompt } }) => (prompt ? [{ trigger: triggerFor(prompt) }] : []),
  agentTools: async () => [(await import('./route')).routeTool],
};
