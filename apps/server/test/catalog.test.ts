import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { sseEvents } from './client';
import { createWorld, itemOf } from './world';

const SAMPLES = {
  resources: { purpose: '数据库' },
  instructions: { text: 'Be brief.' },
  knowledge: { uri: 'https://wiki.test' },
  skills: { path: '~/skill' },
  tools: { cli: 'gh' },
  projects: { root: '~/kb' },
  profiles: { extends: 'coder' },
};

test.each(Object.entries(SAMPLES))('%s are created, read, patched, listed and deleted', async (list, body) => {
  const { call, get } = await createWorld({ story: false });
  const id = "知识 a/b'; DROP";
  const path = `/v1/${list}/${encodeURIComponent(id)}`;
  expect(await call('PUT', path, body)).toMatchObject({ status: 201, body: { id, ...body } });
  expect((await call('PUT', path, await get(path))).status).toBe(200);
  expect((await call('PATCH', path, { tags: ['t'] })).body).toEqual({ id, ...body, tags: ['t'] });
  expect((await get(`/v1/${list}?tag=t`)).items).toMatchObject([{ id, ...body, tags: ['t'] }]);
  expect((await call('PATCH', path, { tags: null })).body).toEqual({ id, ...body });
  expect((await call('DELETE', path)).status).toBe(204);
  expect((await call('GET', path)).status).toBe(404);
});

test('pages neither skip nor repeat when an entry is added between them', async () => {
  const { apply, get } = await createWorld({ story: false });
  await apply({ resources: ['b', 'c', 'd'].map((id) => ({ id })) });
  const first = await get('/v1/resources?limit=2');
  await apply({ resources: [{ id: 'a' }] });
  expect([first, await get(`/v1/resources?limit=2&cursor=${first.next}`)]).toMatchObject([
    { items: [{ id: 'b' }, { id: 'c' }] },
    { items: [{ id: 'd' }], next: null },
  ]);
});

describe('concurrent edits', () => {
  test('If-Match stops a lost update', async () => {
    const { call } = await createWorld();
    const path = '/v1/resources/server-b';
    const stale = { 'if-match': (await call('GET', path)).headers.get('etag') };
    expect((await call('PATCH', path, { name: 'one' }, stale)).status).toBe(200);
    for (const method of ['PATCH', 'PUT', 'DELETE'])
      expect((await call(method, path, { name: 'two' }, stale)).body.code).toBe('edit-conflict');
    expect((await call('PUT', path, {}, { 'if-none-match': '*' })).status).toBe(412);
    expect((await call('GET', path)).body.name).toBe('one');
  });

  test('patches without it all land', async () => {
    const { patch, get } = await createWorld();
    await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        patch('resources/server-b', { facts: { [`f${index}`]: `a-rather-long-value-number-${index}` } }),
      ),
    );
    expect(Object.keys((await get('/v1/resources/server-b')).facts)).toHaveLength(22);
  });
});

test('an entry in use cannot be deleted, and its users are named', async () => {
  const { call, ok } = await createWorld();
  const overlay = await ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', bindings: { spare: 'server-a' } });
  expect(await call('DELETE', '/v1/resources/server-a')).toMatchObject({
    status: 409,
    body: { usedBy: ['project:shop', `overlay:${overlay.id}`] },
  });
  expect((await call('DELETE', '/v1/profiles/coder')).status).toBe(204);
  expect((await call('DELETE', '/v1/profiles/coder')).body.code).toBe('read-only');
});

test('roles are bound and unbound', async () => {
  const { call, get, explain } = await createWorld();
  const path = '/v1/projects/shop/bindings/gateway';
  expect((await call('PUT', path, { resource: 'server-b', note: 'Public' })).status).toBe(201);
  expect((await get('/v1/bindings?resource=server-b')).items).toEqual([
    { project: 'shop', role: 'gateway', resource: 'server-b', note: 'Public' },
  ]);
  expect(itemOf(await explain(), 'resource:server-b').inclusion).toBe('always');
  expect((await call('DELETE', path)).status).toBe(204);
  expect((await call('DELETE', path)).body.code).toBe('role-unknown');
});

test('an overlay applies until it expires or is deleted', async () => {
  const { ok, get, explain, clock } = await createWorld();
  const { digest } = await explain();
  const short = await ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h30m', notes: ['Short'] });
  const long = await ok('POST', '/v1/overlays', {
    project: 'shop',
    expiresAt: '2026-12-26T08:00:00+08:00',
    notes: ['Long'],
  });
  expect([short.expiresAt, long.expiresAt]).toEqual(['2026-12-25T13:30:00.000Z', '2026-12-26T00:00:00.000Z']);
  expect((await explain()).plan.text).toContain('- Short\n- Long');
  clock.now = new Date(short.expiresAt);
  expect((await get('/v1/overlays')).items).toEqual([long]);
  await ok('DELETE', `/v1/overlays/${long.id}`);
  expect((await explain()).digest).toBe(digest);
});

test('changes are streamed, and a reconnecting client misses none', async () => {
  const { anonymous, call } = await createWorld();
  const live = sseEvents(await anonymous.raw('GET', '/v1/events'));
  const { headers } = await call('PATCH', '/v1/resources/server-a', { name: 'A' });
  const { value: seen } = await live.next();
  await live.return();
  expect(seen).toMatchObject({
    v: 1,
    type: 'catalog.changed',
    requestId: headers.get('x-request-id'),
    payload: { keys: ['resource:server-a'] },
  });

  await call('DELETE', '/v1/resources/server-b');
  const again = sseEvents(await anonymous.raw('GET', '/v1/events', { headers: { 'last-event-id': String(seen.id) } }));
  expect((await again.next()).value.payload.keys).toEqual(['resource:server-b']);
  await again.return();
});

describe('which project a request means', () => {
  test('the only one; with several, a read takes the last launched and a launch must say', async () => {
    const { explain, apply, call, launch } = await createWorld();
    expect((await explain()).project).toMatchObject({ id: 'shop', reason: { code: 'only-project' } });
    await apply({ projects: [{ id: 'kb', root: '~/kb' }] });
    expect((await explain()).project.id).toBeNull();
    expect(await call('POST', '/v1/launches', { profile: 'coder', prompt: 'hi' })).toMatchObject({
      status: 422,
      body: { code: 'project-needed' },
    });
    await launch({ profile: 'coder', project: 'kb' });
    expect((await explain()).project).toMatchObject({ id: 'kb', reason: { code: 'last-launched' } });
  });

  test("the one that holds the server's start folder", async () => {
    const { explain, apply, root } = await createWorld();
    await apply({ projects: [{ id: 'outer', root }] });
    expect((await explain()).project).toMatchObject({ id: 'outer', reason: { code: 'start-folder' } });
  });

  test("a subfolder, a link and a worktree find it, and a worktree's files are its own", async () => {
    const { explain, shop, link, path, machine } = await createWorld();
    link('shortcut', 'projects/shop');
    for (const tree of [`${shop}/.trees/inner`, path('outer')]) {
      execFileSync('git', ['worktree', 'add', '-q', '--detach', tree], { cwd: shop, env: machine.env });
      const view = await explain(`cwd=${tree}/docs`);
      expect([view.project.id, itemOf(view, 'knowledge:project-docs').path]).toEqual(['shop', `${tree}/docs`]);
    }
    expect((await explain('cwd=~/shortcut/docs')).project).toMatchObject({ id: 'shop', cwd: `${shop}/docs` });
  });
});

test.each([
  [
    'PUT',
    '/v1/resources/x',
    { purpse: 'p' },
    422,
    { code: 'key-unknown', field: 'purpse', fix: 'Did you mean "purpose"?' },
  ],
  ['PUT', '/v1/resources/x', { id: 'y' }, 422, { field: 'id' }],
  ['PUT', '/v1/resources/x', { facts: { a: { b: 1 } } }, 422, { field: 'facts.a' }],
  [
    'PUT',
    '/v1/resources/x',
    { instructions: ['convention'] },
    422,
    { code: 'reference-unknown', field: 'instructions[0]', fix: 'Did you mean "conventions"?' },
  ],
  ['PUT', '/v1/resources/x', { lastVerified: '2026-02-30' }, 422, { field: 'lastVerified' }],
  ['PUT', '/v1/resources/x', '{\n"a": 1,\n}', 400, { code: 'syntax-invalid', line: 3 }],
  ['PUT', '/v1/resources/x', '', 400, { code: 'syntax-invalid' }],
  ['PUT', '/v1/resources/x', '[]', 422, { code: 'field-invalid' }],
  ['PUT', '/v1/resources/x', `${'['.repeat(5000)}${']'.repeat(5000)}`, 400, { code: 'syntax-invalid' }],
  ['PUT', '/v1/resources/x', '{"facts":{"__proto__":"a"}}', 400, { code: 'syntax-invalid' }],
  ['PUT', '/v1/resources/%00', {}, 422, { field: 'id' }],
  ['PUT', '/v1/instructions/x', { text: 'a', path: '~/b' }, 422, { field: 'path' }],
  ['PUT', '/v1/instructions/x', { path: 'notes.md' }, 422, { code: 'path-relative', field: 'path' }],
  ['PUT', '/v1/knowledge/x', { uri: 'u', load: 'ondemand' }, 422, { field: 'load', fix: 'Did you mean "on-demand"?' }],
  ['PUT', '/v1/tools/x', { mcp: { url: 'https://a.test', env: { A: 'b' } } }, 422, { field: 'mcp.env' }],
  ['PUT', '/v1/profiles/x', { harness: 'cluade' }, 422, { field: 'harness', fix: 'Did you mean "claude"?' }],
  ['PUT', '/v1/profiles/x', { exclude: ['deploy'] }, 422, { field: 'exclude[0]' }],
  ['PUT', '/v1/profiles/x', { extends: 'x' }, 422, { code: 'profile-cycle' }],
  [
    'PUT',
    '/v1/profiles/x',
    { native: { claude: { permissions: { deny: 'Bash' } } } },
    422,
    { field: 'native.claude.permissions.deny' },
  ],
  [
    'PUT',
    '/v1/projects/x',
    { root: '~/x', bindings: { a: { resorce: 'server-a' } } },
    422,
    { field: 'bindings.a.resorce' },
  ],
  ['PUT', '/v1/projects/shop/bindings/r', { resource: 'server-c' }, 422, { code: 'reference-unknown' }],
  ['PUT', '/v1/projects/shp/bindings/r', { resource: 'server-a' }, 404, { fix: 'Did you mean "shop"?' }],
  ['PATCH', '/v1/resources/nope', {}, 404, { code: 'resource-unknown' }],
  ['POST', '/v1/overlays', { project: 'shop', ttl: 'soon' }, 422, { field: 'ttl' }],
  ['POST', '/v1/overlays', { project: 'shop', expiresAt: '2020-01-01T00:00:00Z' }, 422, { field: 'expiresAt' }],
  [
    'POST',
    '/v1/overlays',
    { project: 'shop', ttl: '1h', resources: { 'server-a': { purpose: 'x' } } },
    422,
    { code: 'key-unknown' },
  ],
  [
    'POST',
    '/v1/launches',
    { profile: 'coder', prompt: 'hi', args: ['--yolo'] },
    422,
    { code: 'key-unknown', field: 'args' },
  ],
  ['POST', '/v1/launches', { profile: 'coder' }, 422, { field: 'prompt' }],
  ['POST', '/v1/launches', { profile: 'coder', prompt: 'hi', cwd: '~/absent' }, 422, { field: 'cwd' }],
  ['POST', '/v1/launches', { resume: 'nope', prompt: 'hi' }, 404, { field: 'resume' }],
  ['GET', '/v1/explain?profile=codr', undefined, 404, { field: 'profile', fix: 'Did you mean "coder"?' }],
  ['GET', '/v1/explain?profle=coder', undefined, 400, { fix: 'Did you mean "profile"?' }],
  ['GET', '/v1/explain?item=server-c', undefined, 404, { field: 'item' }],
  ['GET', '/v1/explain?cwd=/%00', undefined, 400, { field: 'cwd' }],
  ['GET', '/v1/resources?limit=0', undefined, 400, { field: 'limit' }],
  ['GET', '/v1/resources/%E0%A4%A', undefined, 404, {}],
  ['GET', '/v1/launches?cursor=x', undefined, 400, { field: 'cursor' }],
  ['GET', '/v1/explian', undefined, 404, { fix: 'Did you mean "/v1/explain"?' }],
  ['DELETE', '/v1/export', undefined, 405, { fix: 'Use GET.' }],
])('bad input %#, %s %s, gets a problem and changes nothing', async (method, path, body, status, problem) => {
  const { call, get } = await createWorld();
  const before = await get('/v1/export');
  const reply = await call(method, path, body);
  expect(reply.body).toMatchObject({ status, detail: expect.any(String), fix: expect.any(String), ...problem });
  expect([reply.status, reply.headers.get('content-type')]).toEqual([status, 'application/problem+json']);
  expect(await get('/v1/export')).toEqual(before);
});

test('text between two rules is sent, and a mistyped tag is pointed out', async () => {
  const world = await createWorld({ story: false });
  world.write('rules.md', '---\nAlways use tabs.\n---\nSecond section.\n');
  await world.apply({
    instructions: [{ id: 'rules', path: '~/rules.md', global: true, tags: ['deploy'] }],
    profiles: [{ id: 'p', exclude: ['tag:deplyo'] }],
  });
  const view = await world.explain('profile=p&content=true');
  expect(view.plan.text).toContain('Always use tabs.');
  expect(view.diagnostics).toMatchObject([{ code: 'selector-unmatched', fix: expect.stringContaining('tag:deploy') }]);
});

test('a token in the place of a key is not repeated', async () => {
  const { text, status } = await (await createWorld()).call('PUT', '/v1/resources/db', { ghp_wWPw5k4aXcaT4fNP0Ucn: 1 });
  expect([status, text.includes('wWPw')]).toEqual([422, false]);
});
