import { createWorld } from './world';

export async function historyWorld(options = {}) {
  const world = await createWorld(options);
  const changes = async (query = '') => (await world.get(`/v1/history?${query}`)).items;
  return {
    ...world,
    changes,
    exported: () => world.get('/v1/export'),
    /** Makes a write, and returns the id of its change. */
    async change(method, path, body = undefined) {
      await world.ok(method, `/v1/${path}`, body);
      return (await changes('limit=1'))[0].id;
    },
    undo: (id = 'latest') => world.ok('POST', `/v1/history/${id}/undo`),
    tryUndo: async (id = 'latest') => (await world.call('POST', `/v1/history/${id}/undo`)).body,
  };
}
