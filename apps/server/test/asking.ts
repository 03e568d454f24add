import { vi } from 'vitest';

export const waitingRequests = async (client) => (await client.get('/v1/permissions')).items;

/** Starts a launch that asks, with these turns of the model. */
export async function startAsking(world, request, turns = []) {
  world.requests.length = 0;
  world.script.splice(0, Infinity, ...turns);
  const body = { project: 'shop', prompt: 'Go', permissions: 'ask', ...request };
  const ended = world.ok('POST', '/v1/launches?wait=true', body);
  let record;
  void ended.then((value) => (record = value));
  return {
    ended,
    /** Resolves to the next request that waits. */
    async next() {
      const first = async () => (await waitingRequests(world))[0];
      const waiting = await vi.waitUntil(async () => (await first()) ?? record, { timeout: 90_000, interval: 100 });
      if (waiting === record) throw new Error(`The launch ended without asking: ${JSON.stringify(record)}`);
      return waiting;
    },
  };
}

export const decide = (world, { id }, decision, message) =>
  world.ok('POST', `/v1/permissions/${id}`, { decision, message });
