import { launchRequestFor } from '@bindery/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindery } from '../../../e2e/command';
import { canSkipLaunchValidation } from '../src/core/launch/validate';
import { createWorld } from './world';

test('a launch that goes without the validator is one that it would accept unchanged', () => {
  const text = fc.oneof(
    fc.constantFrom('coder', 'coder', '/shop', '', ' ', ' a', 'a\0', '..', 'e\u0301', 7),
    fc.string(),
  );
  const requests = fc.record(
    { profile: text, prompt: text, cwd: text, dryRun: fc.constantFrom(true, false, 'yes') },
    { requiredKeys: [] },
  );
  const samples = fc.sample(fc.tuple(requests, fc.constantFrom('headless', 'interactive')), { seed: 1, numRuns: 5000 });
  const plain = samples.filter(([request, mode]) => canSkipLaunchValidation(request, mode));
  expect(plain.length).toBeGreaterThan(50);
  for (const [request, mode] of plain) expect(launchRequestFor(mode).parse(request)).toEqual(request);
});

test('piped text is no field of the request, so a NUL in it is passed on', async () => {
  const world = await createWorld();
  const { code, stderr } = await bindery(world, ['run', 'coder', '-p', 'Review'], { input: 'a.ts\0b.ts\0' });
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('NUL')]);
});

test.each([
  [['coder', '-p', ' '], { profile: 'coder', prompt: ' ' }],
  [['..', '-p', 'Go'], { profile: '..', prompt: 'Go' }],
  [['coder', '-p', 'Go', '--workspace', 'mine'], { profile: 'coder', prompt: 'Go', workspace: 'mine' }],
])('run %j fails as the API does', async (args, body) => {
  const world = await createWorld();
  const reply = await world.call('POST', '/v1/launches', body);
  expect(reply.status).toBe(422);
  expect(JSON.parse((await bindery(world, ['run', ...args, '--json'])).stdout)).toEqual(reply.body);
});
