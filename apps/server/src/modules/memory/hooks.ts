import type { Hooks } from '../../services/hooks';
import { projectCores } from './project';
import { isOpenTo, shelvesFor } from './scopes';

export const memoryHooks: Hooks = {
  tag: 'memory',
  amend: projectCores,
  searchable: (app, compiled, launch) =>
    shelvesFor(app, { profile: compiled.profile, place: compiled.view.project }, launch)
      .filter((shelf) => isOpenTo(compiled, shelf))
      .map(({ scope, folder }) => ({ id: `memory:${scope}`, path: folder, without: `${folder}/archive` })),
  seedUser: async (app, seed) => (await import('./observe')).seedUser(app, seed),
  agentTools: async () => [(await import('./tool')).noteTool],
};
