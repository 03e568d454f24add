import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GITHUB_TOKEN } from './home';
import { createWorld } from './world';

const measuredIn = async (world, key) =>
  (await world.explain()).budget.servers.find((server) => server.key === key).measured;

test('a server is started only on request, and its cost stays in the budget until its definition changes', async () => {
  const world = await createWorld();
  const log = world.path('mcp-github.log');
  await world.get('/v1/tools');
  expect(await measuredIn(world, 'tool:github')).toBeNull();
  expect((await world.anonymous.call('POST', '/v1/tools/github/measure')).status).toBe(401);
  expect(existsSync(log)).toBe(false);

  const measured = await world.ok('POST', '/v1/tools/github/measure');
  expect(measured.tools).toEqual([{ name: 'github_lookup', tokens: measured.tokens }]);
  expect(measured.tokens).toBeGreaterThan(10);
  expect(readFileSync(log, 'utf8')).toContain(createHash('sha256').update(GITHUB_TOKEN).digest('hex'));
  expect(await measuredIn(world, 'tool:github')).toEqual(measured);
  expect(await measuredIn(world, 'tool:docs')).toBeNull();
  expect(await world.explain('format=text')).toContain('tokens for 1 tool');

  await world.patch('tools/github', { mcp: { args: ['other'] } });
  expect(await measuredIn(world, 'tool:github')).toBeNull();
});

test("a server in a harness's own configuration is measured too", async () => {
  const world = await createWorld();
  world.write('.claude.json', { mcpServers: { wiki: { command: world.path('bin/tiny-mcp'), args: ['wiki'] } } });
  await world.apply({ tools: [{ id: 'wiki', native: { harness: 'claude', name: 'wiki' } }] });
  expect((await world.ok('POST', '/v1/tools/wiki/measure')).tools).toMatchObject([{ name: 'wiki_lookup' }]);
});

test('what cannot be measured is refused with its cause', async () => {
  const world = await createWorld();
  world.write('bin/quits', '#!/bin/sh\nexit 1\n', 0o755);
  await world.apply({
    tools: [
      { id: 'absent', mcp: { command: '~/bin/absent' } },
      { id: 'quits', mcp: { command: '~/bin/quits' } },
      { id: 'git', cli: 'git' },
    ],
  });
  const refusalOf = async (id) => {
    const { status, body } = await world.call('POST', `/v1/tools/${id}/measure`);
    return [status, body.code];
  };
  expect(await refusalOf('absent')).toEqual([502, 'mcp-not-connected']);
  expect(await refusalOf('quits')).toEqual([502, 'mcp-not-connected']);
  expect(await refusalOf('git')).toEqual([422, 'mcp-not-configured']);
  expect((await refusalOf('unknown'))[0]).toBe(404);
});

test('the list of tools says which Profiles get each', async () => {
  const world = await createWorld();
  await world.apply({ tools: [{ id: 'unused', mcp: { command: '~/bin/tiny-mcp' } }] });
  await world.patch('profiles/reviewer', { exclude: ['tool:github'] });
  const { items } = await world.anonymous.get('/v1/tools?project=shop');
  expect(Object.fromEntries(items.map(({ id, profiles }) => [id, profiles]))).toEqual({
    docs: ['coder', 'reviewer'],
    github: ['coder'],
    unused: [],
  });
});
