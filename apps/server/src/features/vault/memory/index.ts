import type { Hooks } from '../../../core/hooks';
import { projectCores } from './in-view';
import { isOpenTo, shelvesFor } from './scopes';

export const memoryHooks: Hooks = {
  tag: 'memory',
  amend: projectCores,
  searchable: (app, compiled, launch) =>
    shelvesFor(app, { profile: compiled.profile, place: compiled.view.project }, launch)
      .filter((shelf) => isOpenTo(compiled, shelf))
      .map(({ scope, folder }) => ({ id: `memory:${scope}`, path: folder, without: `${folder}/archive` })),
  seedUser: async (app, seed) => (await import('./observe')).seedUser(app, seed),
  agentTools: async () => [(await import('../../mcp/tools/note')).noteTool],
};
