import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codesOf, createWorld } from './world';

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const many = (count) => JSON.stringify({ version: 1, resources: Array.from({ length: count }, (_, id) => ({ id })) });

test.each([
  ['a body over 16 MiB', '/v1/apply', ' '.repeat(17 * 1024 * 1024), '16 MiB'],
  ['deep JSON', '/v1/overlays', nested(100_000), '32 levels'],
  ['a deep manifest', '/v1/apply', `version: 1\nx-a: ${nested(100_000)}`, 'nested'],
  ['a deep list', '/v1/apply', `version: 1\nx-a:\n${'- '.repeat(10_000)}a\nx-b: 1`, 'nested'],
  ['too many aliases', '/v1/apply', `version: 1\nx-a: &a 1\nx-b: [${'*a,'.repeat(10_001)}]`, '10,000'],
  ['too many entries', '/v1/apply', many(50_001), '50,000'],
])('%s is refused with the limit', async (_, path, body, limit) => {
  const { status, body: problem } = await (await createWorld({ story: false })).call('POST', path, body);
  expect([Math.floor(status / 100), problem.detail]).toEqual([4, expect.stringContaining(limit)]);
});

test('a file over 4 MiB is reported without being read', async () => {
  const world = await createWorld();
  truncateSync(world.path('notes/conventions.md'), 2 ** 31);
  expect(codesOf(await world.explain('profile=reviewer'))).toEqual(['file-unreadable']);
});
