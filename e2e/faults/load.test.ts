import { expect, test } from 'vitest';
import { sseEvents } from '../../apps/server/test/client';
import { createHome, storyManifest } from '../../apps/server/test/home';
import { neverReading, serve } from '../command';

/** Memory is bounded if the server lives through this with a small heap. */
async function smallServer() {
  const server = await serve(await createHome(), ['--max-launches', '50'], {
    env: { NODE_OPTIONS: '--max-old-space-size=200' },
  });
  await server.ok('POST', '/v1/apply', storyManifest);
  return server;
}

/** Hangs up after every `patience` events, and comes back with the last id. */
async function lifecycleEvents(server, count, patience) {
  const seen = [];
  while (seen.length < count) {
    const response = await server.raw('GET', '/v1/events', {
      headers: { 'last-event-id': String(seen.at(-1)?.id ?? 0) },
    });
    for await (const event of sseEvents(response))
      if (event.type.startsWith('run.') && (seen.push(event) % patience === 0 || seen.length === count)) break;
  }
  return seen.map(({ type, runId }) => `${type} ${runId}`).sort();
}

test('50 launches at once, with 100 clients of which half never read, and no event is missed', async () => {
  const server = await smallServer();
  const readers = Array.from({ length: 50 }, (_, index) => lifecycleEvents(server, 100, index < 10 ? index + 3 : 100));
  const launches = await Promise.all(
    Array.from({ length: 50 }, (_, index) =>
      server.ok('POST', '/v1/launches', { profile: 'coder', prompt: index % 10 ? 'flood 0.2' : 'flood 8' }),
    ),
  );
  for (const { id } of launches) neverReading(server, `/v1/launches/${id}/events`);
  const expected = launches.flatMap(({ id }) => [`run.started ${id}`, `run.ended ${id}`]).sort();
  for (const seen of await Promise.all(readers)) expect(seen).toEqual(expected);
  expect((await server.get('/v1/launches?status=succeeded')).items).toHaveLength(50);
}, 240_000);

test.each(['flood 300', 'endless 300'])(
  'a harness that prints %s MB is outlived',
  async (prompt) => {
    const server = await smallServer();
    const { id } = await server.ok('POST', '/v1/launches', { profile: 'coder', prompt, keepTranscript: true });
    neverReading(server, `/v1/launches/${id}/events`);
    await expect
      .poll(async () => (await server.get(`/v1/launches/${id}`)).status, { timeout: 200_000, interval: 500 })
      .toBe('succeeded');
  },
  240_000,
);
