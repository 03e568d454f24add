import { expect, test } from 'vitest';
import { createWorld } from './world';

const causes = ({ changes }) =>
  Object.fromEntries(changes.map(({ key, change, cause }) => [key, `${change} by ${cause.code}`]));

test('two Profiles differ by their selector, and their harnesses by native files', async () => {
  const diff = await (await createWorld()).anonymous.get('/v1/diff?a=coder&b=reviewer');
  expect(diff.changes).toMatchObject([
    {
      key: 'instruction:server-a-deploy',
      change: 'removed',
      cause: { code: 'profile', message: 'profile:reviewer excludes tag:deploy' },
    },
  ]);
  expect(diff.summary).toMatchObject({
    added: 0,
    removed: 1,
    changed: 0,
    unchanged: 9,
    tokens: diff.b.tokens - diff.a.tokens,
  });
  expect(diff.settings).toEqual([{ field: 'harness', a: 'claude', b: 'codex' }]);
  expect(JSON.stringify(diff)).not.toMatch(/imperative|Prices are/);
});

test('two harnesses are shown side by side', async () => {
  const text = await (await createWorld()).get('/v1/diff?a=coder@claude&b=coder@codex&format=text');
  expect(text).toMatch(/- +CLAUDE.md +loaded +ignored +Codex does not read this file/);
  expect(text).toMatch(/\+ +AGENTS.md +shadowed +shadowed by CLAUDE.md +loaded/);
});

test('a past launch against now names the cause of each change', async () => {
  const world = await createWorld();
  const { id } = await world.launch({ profile: 'coder' });
  expect((await world.get(`/v1/diff?a=launch:${id}&b=now`)).changes).toEqual([]);

  world.write('notes/conventions.md', 'Sign every commit.');
  world.write('projects/shop/CLAUDE.md', 'Prices are in euros.');
  await world.patch('tools/docs', { mcp: { args: ['other'] } });
  await world.patch('profiles/coder', { exclude: ['tool:github'] });
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', bindings: { staging: 'server-b' } });
  const diff = await world.get(`/v1/diff?a=launch:${id}&b=coder`);
  expect(causes(diff)).toEqual({
    'binding:staging': 'changed by session',
    'resource:server-a': 'removed by session',
    'resource:server-b': 'added by session',
    'instruction:server-a-limits': 'removed by session',
    'instruction:server-a-deploy': 'removed by session',
    'instruction:conventions': 'changed by file',
    'tool:docs': 'changed by catalog',
    'tool:github': 'removed by profile',
  });
  expect(diff.native.filter(({ change }) => change !== 'same')).toMatchObject([
    { path: `${world.shop}/CLAUDE.md`, change: 'changed' },
  ]);
});

test('an unknown side is named', async () => {
  const { call } = await createWorld();
  expect((await call('GET', '/v1/diff?a=coder&b=coder@codx')).body).toMatchObject({
    field: 'b',
    fix: 'Did you mean "codex"?',
  });
  expect((await call('GET', '/v1/diff?a=launch:x&b=coder')).body).toMatchObject({ field: 'a', code: 'launch-unknown' });
});
