import { readFileSync } from 'node:fs';
import { createWorld } from './world';

export const VAULT = '.config/bindery/vault';

export async function vaultWorld(options = {}) {
  const world = await createWorld(options);
  return {
    ...world,
    put: (name, content) => world.write(`${VAULT}/${name}`, content),
    read: (name) => readFileSync(world.path(`${VAULT}/${name}`), 'utf8'),
    told: async (query = '') => (await world.explain(query)).plan.text,
    note: (text, more = {}) => world.ok('POST', '/v1/memory', { text, ...more }),
    search: (q, more = {}) => world.get(`/v1/search?${new URLSearchParams({ q, ...more })}`),
  };
}
