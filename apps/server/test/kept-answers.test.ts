import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { bindery } from '../../../e2e/command';
import { createWorld } from './world';

test.each([
  ['an entry', (world) => world.patch('resources/server-a', { purpose: 'Other' })],
  ['an entry, by another process', (world) => bindery(world, ['bind', 'staging', 'server-b'])],
  ['a referenced file', (world) => world.append('notes/conventions.md', 'More.')],
  ['a native file', (world) => world.append('projects/shop/CLAUDE.md', 'More.')],
  ['a new native file', (world) => world.write('projects/shop/.claude/rules/a.md', 'A rule.')],
  ['a deleted folder', (world) => rmSync(world.path('kb'), { recursive: true })],
  ['the SSH configuration', (world) => world.write('.ssh/config', '')],
  [
    "the repository's file",
    (world) => world.write('projects/shop/.bindery.yaml', 'version: 1\nproject: {facts: {a: b}}'),
  ],
  ["the user's file", (world) => world.write('.config/bindery/catalog.yaml', 'version: 1\nresources: [{id: new}]')],
  ['the vault', (world) => world.write('.config/bindery/vault/persona/SOUL.md', 'Be kind.')],
  ["a bundle's file", (world) => world.write('agent/AGENTS.md', 'New.')],
  ['the harness', (world) => world.append('../fake/claude', '\n')],
  ["an overlay's expiry", (world) => (world.clock.now = new Date('2026-12-25T12:00:01.500Z'))],
  ['the date', (world) => (world.clock.now = new Date('2027-06-01'))],
])('a change to %s shows in the very next explain', async (_, change) => {
  const world = await createWorld();
  world.write('agent/bundle.toml', 'id = "agent"');
  await world.ok('POST', '/v1/bundles', { path: '~/agent' });
  await world.launch({ profile: 'agent' });
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1.5s', notes: ['Brief'] });
  // An answer about files that have only just changed is not kept.
  await sleep(30);
  const before = await world.explain('profile=agent');
  expect(await world.explain('profile=agent')).toEqual(before);
  await change(world);
  expect(await world.explain('profile=agent')).not.toEqual(before);
});

test('an answer is compiled once for as long as nothing that it read changes', async () => {
  const world = await createWorld();
  await sleep(30);
  const compiled = vi.spyOn(
    world.server.app.hooks.find(({ extendView }) => extendView),
    'extendView',
  );
  await world.explain('');
  const first = compiled.mock.calls.length;
  expect(first).toBeGreaterThan(0);

  world.write('projects/elsewhere/CLAUDE.md', 'Nothing reads this.');
  await world.explain('');
  expect(compiled).toHaveBeenCalledTimes(first);

  world.append('projects/shop/CLAUDE.md', 'More.');
  await world.explain('');
  expect(compiled.mock.calls.length).toBeGreaterThan(first);
});
