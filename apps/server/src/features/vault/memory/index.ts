import type { Hooks } from '../../../core';
import { coresForView } from './in-view';
import { isOpenTo, memoryFoldersFor } from './scopes';

export const memoryHooks: Hooks = {
  tag: 'memory',
  extendView: coresForView,
  searchable: (app, compiled, launch) =>
    memoryFoldersFor(app, { profile: compiled.profile, place: compiled.view.project }, launch)
      .filter((memory) => isOpenTo(compiled, memory))
      .map(({ scope, folder }) => ({ id: `memory:${scope}`, path: folder, without: `${folder}/archive` })),
  seedUser: async (app, seed) => (await import('./observe')).seedUser(app, seed),
  agentTools: async () => [(await import('../../mcp/tools/note')).noteTool],
};
