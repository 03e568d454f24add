import { expect, test } from 'vitest';
import { sseEvents } from './client';
import { gitIn } from './home';
import { createWorld } from './world';

test('a binding by POST keeps what the role has, and says what it replaced', async () => {
  const world = await createWorld();
  const extras = { note: 'Shared', tools: ['docs'] };
  await world.ok('PUT', '/v1/projects/shop/bindings/staging', { resource: 'server-a', ...extras });
  const bound = await world.ok('POST', '/v1/bindings', { project: 'shop', role: ' staging ', resource: 'server-b' });
  expect(bound).toEqual({ project: 'shop', role: 'staging', resource: 'server-b', replaced: 'server-a', ...extras });
  expect((await world.get('/v1/projects/shop')).bindings.staging).toEqual({ resource: 'server-b', ...extras });
});

test('a first binding makes its resource and project as one change, or neither', async () => {
  const world = await createWorld();
  world.write('work/shop/README.md', '');
  gitIn(world, world.path('work/shop'), 'init');
  const before = await world.get('/v1/export');
  const request = { cwd: '~/work/shop', role: 'db', resource: 'orders', create: { purpose: 'Orders' } };
  for (const [fault, code] of [
    [{ tools: ['nowhere'] }, 'reference-unknown'],
    [{ resource: 'server-a' }, 'duplicate-id'],
    [{ create: { purpose: 'PASSWORD=hunter22' } }, 'secret-found'],
  ])
    expect((await world.call('POST', '/v1/bindings', { ...request, ...fault })).body.code).toBe(code);
  expect(await world.get('/v1/export')).toEqual(before);

  const { body, headers } = await world.call('POST', '/v1/bindings', request);
  expect(body).toMatchObject({ project: 'shop-2', registered: '~/work/shop' });
  await world.ok('POST', `/v1/history/${headers.get('x-bindery-change')}/undo`);
  expect(await world.get('/v1/export')).toEqual(before);
});

test('an unbind that names its resource is refused once the role has been rebound', async () => {
  const world = await createWorld();
  const refused = await world.call('DELETE', '/v1/projects/shop/bindings/staging?resource=server-b');
  expect([refused.status, refused.body.detail]).toEqual([412, 'staging is server-a now, not server-b.']);
  expect((await world.call('DELETE', '/v1/projects/shop/bindings/staging?resource=server-a')).status).toBe(204);
});

test.each([
  ['resources', { ssh: 'alpha', facts: { ram: 2 } }, { purpose: 'x' }, ['facts', 'ssh']],
  [
    'resources',
    { facts: { ram: 2, cpu: 1 }, tags: ['a', 'b'] },
    { facts: { cpu: 2 }, tags: ['a'] },
    ['tags[1]', 'facts.ram'],
  ],
  [
    'projects',
    { root: '~/kb', bindings: { db: { resource: 'server-a', note: 'n' } } },
    { root: '~/kb', bindings: { db: 'server-b' } },
    ['bindings.db.note'],
  ],
  [
    'profiles',
    { extends: ['coder'], workspace: { scope: 'thread' } },
    { extends: 'coder', workspace: 'thread' },
    undefined,
  ],
])('applying %s names what %j loses to %j', async (list, before, after, fields) => {
  const world = await createWorld();
  await world.apply({ [list]: [{ id: 'a', ...before }] });
  const { dropped } = await world.apply({ [list]: [{ id: 'a', ...after }] });
  expect(dropped?.[0].fields).toEqual(fields);
});

test('the stream tells of an overlay that expires, and of a new day', async () => {
  const world = await createWorld();
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1m', notes: ['Soon gone'] });
  const events = sseEvents(await world.raw('GET', '/v1/events'));
  for (const [ms, ts] of [
    [60_000, '2026-12-25T12:01:00.000Z'],
    [12 * 3_600_000, '2026-12-26T00:01:00.000Z'],
  ]) {
    // Once this has come, the stream is known to be watching the clock.
    await world.patch('resources/server-b', { name: ts });
    expect((await events.next()).value.type).toBe('catalog.changed');
    world.clock.advance(ms);
    expect((await events.next()).value).toMatchObject({ type: 'time.passed', ts });
  }
});

test('the advice on a stale resource names its file, or quotes its id for the shell', async () => {
  const world = await createWorld();
  const stale = { lastVerified: '2020-01-01' };
  world.write('.config/bindery/catalog.yaml', { version: 1, resources: [{ id: 'mine', ...stale }] });
  await world.apply({ resources: [{ id: 'old box', ...stale }] });
  for (const [role, resource] of [
    ['a', 'mine'],
    ['b', 'old box'],
  ])
    await world.ok('POST', '/v1/bindings', { project: 'shop', role, resource });
  const { diagnostics } = await world.explain('project=shop');
  expect(diagnostics.filter(({ code }) => code === 'stale').map(({ fix }) => fix.split(', then ')[1])).toEqual([
    "set its lastVerified to today's date in ~/.config/bindery/catalog.yaml:1",
    "run: bindery verify 'old box'",
  ]);
  expect((await world.call('POST', '/v1/resources/mine/verify')).body.fix).toBe(
    'Set "lastVerified: 2026-12-25" there.',
  );
});
