import { existsSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { networkInterfaces } from 'node:os';
import { describe, expect, test } from 'vitest';
import { ServerCredentials } from '../src/http/credentials';
import { allRoutes } from '../src/http/routes';
import { startServer } from '../src/http/server';
import { createHome } from './home';
import { createWorld, itemOf } from './world';

/** fetch will not send a Host of our choosing. The request itself goes to the test's own server. */
const statusOf = (world, method, path, headers) =>
  new Promise((resolve, reject) => {
    const sent = request(
      { host: '127.0.0.1', port: world.server.port, method, path, headers, agent: false },
      (response) => {
        response.destroy();
        resolve(response.statusCode);
      },
    );
    sent.on('error', reject).end();
  });

const table = (await allRoutes(new ServerCredentials(() => new Date()), false)).map(({ method, path }) => ({
  method,
  path: path.replace(/:\w+/g, 'shop'),
}));

describe('every route in the table', () => {
  test('refuses a foreign Host, Origin or site, even with the token', async () => {
    const world = await createWorld();
    const { port } = world.server;
    const foreign = [
      { host: 'evil.test' },
      { host: `localhost.evil.test:${port}` },
      { origin: 'https://evil.test' },
      { origin: 'null' },
      { origin: `http://127.0.0.1:${port + 1}` },
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
    ];
    expect(table.length).toBeGreaterThan(50);
    for (const { method, path } of table)
      for (const headers of foreign)
        expect(
          await statusOf(world, method, path, { authorization: `Bearer ${world.token}`, ...headers }),
          `${method} ${path} ${JSON.stringify(headers)}`,
        ).toBe(403);
    expect(await statusOf(world, 'GET', '/', { host: 'evil.test' })).toBe(403);
    expect(
      await statusOf(world, 'GET', '/v1/health', { host: `localhost:${port}`, origin: `http://localhost:${port}` }),
    ).toBe(200);
  });

  test('that writes refuses a missing or wrong token', async () => {
    const world = await createWorld();
    const before = await world.get('/v1/export');
    for (const { method, path } of table.filter(({ method }) => method !== 'GET'))
      for (const headers of [
        {},
        { authorization: 'Bearer wrong' },
        { authorization: 'Bearer ' },
        { cookie: `token=${world.token}` },
      ])
        expect(await statusOf(world, method, path, headers), `${method} ${path}`).toBe(401);
    expect(await world.get('/v1/export')).toEqual(before);
  });

  test('needs the token under --require-token', async () => {
    const world = await createWorld({ server: { requireToken: true } });
    for (const { method, path } of table)
      expect(await statusOf(world, method, path, {}), `${method} ${path}`).toBe(401);
  });

  test('is in the OpenAPI document', async () => {
    const { paths } = await (await createWorld()).anonymous.get('/v1/openapi.json');
    expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(table.length);
    expect(
      paths['/v1/launches'].post.requestBody.content['application/json'].schema.properties.timeoutSeconds.type,
    ).toBe('number');
  });
});

test('replies have a strict CSP and no CORS header', async () => {
  const { headers } = await (await createWorld()).call('GET', '/v1/health');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self'/);
  expect([...headers.keys()].filter((name) => /^access-control|cookie/.test(name))).toEqual([]);
});

describe('without the token', () => {
  test('explain answers on an empty store', async () => {
    const { anonymous, root } = await createWorld({ story: false });
    expect(await anonymous.explain('profile=coder')).toMatchObject({
      project: { id: null, cwd: root },
      items: [],
      harness: { id: 'claude' },
    });
  });

  test("no reply has a file's text, the Plan's contents, a prompt or output", async () => {
    const world = await createWorld();
    const record = await world.launch({ profile: 'coder', prompt: 'leak 0 PRIVATE_PROMPT', keepTranscript: true });
    const paths = [
      '/v1/explain?profile=reviewer',
      '/v1/explain?format=text',
      '/v1/explain?item=conventions&format=text',
      `/v1/views/${record.viewId}`,
      `/v1/launches/${record.id}`,
      '/v1/launches',
    ];
    for (const path of [...paths, `/v1/launches/${record.id}/events`]) {
      const { text } = await world.anonymous.call('GET', path);
      expect(text, path).not.toMatch(/imperative|PRIVATE_PROMPT|redacted|Context from Bindery/);
      expect(text, path).toMatch(/needs? the token/);
    }
    expect(itemOf(await world.explain(), 'instruction:conventions').text).toContain('imperative');
  });

  test('content and foreign folders are refused, whether or not they exist', async () => {
    const { anonymous, shop, home } = await createWorld();
    for (const query of ['content=true', `cwd=${home}`, `cwd=${home}/absent`, `cwd=${shop}/../..`])
      expect((await anonymous.call('GET', `/v1/explain?${query}`)).status, query).toBe(401);
    expect((await anonymous.explain(`cwd=${shop}/docs`)).project.id).toBe('shop');
  });
});

test('a code gives the token once, and not after it expires', async () => {
  const world = await createWorld();
  const redeem = (code) =>
    world.anonymous.call('POST', '/v1/auth/token', undefined, { authorization: `Bearer ${code}` });
  const [first, second] = [await world.ok('POST', '/v1/auth/codes'), await world.ok('POST', '/v1/auth/codes')];
  expect((await redeem(first.code)).body).toEqual({ token: world.token });
  expect((await redeem(first.code)).status).toBe(401);
  world.clock.advance(3600_000);
  expect((await redeem(second.code)).status).toBe(401);
});

test('the state is private, and the token goes with the server', async () => {
  const world = await createWorld();
  const modeOf = (name) => statSync(`${world.stateDir}/${name}`).mode & 0o777;
  expect(['', 'token', 'bindery.db', 'bindery.db-wal'].map(modeOf)).toEqual([0o700, 0o600, 0o600, 0o600]);
  await world.close();
  expect(existsSync(`${world.stateDir}/token`)).toBe(false);
});

test.runIf(
  Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === '::1'),
)('the server listens on ::1 too', async () => {
  const { server } = await createWorld();
  expect((await fetch(`http://[::1]:${server.port}/v1/health`)).status).toBe(200);
});

test("a busy port and a second server are refused, and the first one's token stays", async () => {
  const world = await createWorld();
  await expect(startServer((await createHome()).machine, { port: world.server.port })).rejects.toMatchObject({
    code: 'port-busy',
    fix: expect.stringContaining('--port'),
  });
  await expect(startServer(world.machine, { port: 0 })).rejects.toMatchObject({ code: 'already-serving' });
  expect(statSync(`${world.stateDir}/token`).size).toBe(world.token.length);
});
