import type { Hooks } from '../../../core';

const ROUTED_DOCUMENTS = 3;

export const searchHooks: Hooks = {
  findDocuments: async (app, request, q) =>
    (await (await import('./search')).search(app, { ...request, q, step: 'metadata', limit: ROUTED_DOCUMENTS })).items,
  agentTools: async () => (await import('../../mcp/tools/search')).searchTools,
};
