import { expect, test } from 'vitest';
import { createHome, storyManifest } from '../apps/server/test/home';
import { serve } from './command';

test('a long request is answered by a second process, just as the server would answer it', async () => {
  const home = await createHome();
  const server = await serve(home);
  await server.ok('POST', '/v1/apply', storyManifest);
  const resources = Array.from({ length: 1100 }, (_, index) => ({
    id: `r${index}`,
    type: 'server',
    purpose: 'It serves. '.repeat(10),
  }));
  const refused = await server.call('POST', '/v1/apply', {
    version: 1,
    resources: [...resources, { id: 'leak', type: 'server', purpose: server.token }],
  });
  expect([refused.status, refused.body.code, refused.text.includes(server.token)]).toEqual([
    422,
    'secret-found',
    false,
  ]);

  const applied = await server.call('POST', '/v1/apply', { version: 1, resources });
  expect(applied.body.created).toHaveLength(1100);
  expect(await server.get(`/v1/history/${applied.headers.get('x-bindery-change')}`)).toMatchObject({
    door: 'api',
    via: 'POST /v1/apply',
  });
  expect(await server.get('/v1/resources/r1099')).toMatchObject(resources[1099]);

  const exported = await server.call('GET', '/v1/export?format=yaml');
  expect(exported.text).toContain('id: r1099');
  expect(Object.fromEntries(exported.headers)).toMatchObject({
    'content-type': 'application/yaml; charset=utf-8',
    'x-content-type-options': 'nosniff',
  });
  expect((await server.raw('HEAD', '/v1/export')).status).toBe(200);
  const preview = await server.ok('POST', '/v1/sync', { cwd: home.shop, hosts: ['cursor'] });
  const written = await server.ok('POST', '/v1/sync', {
    cwd: home.shop,
    hosts: ['cursor'],
    write: true,
    hash: preview.hash,
  });
  expect([preview.written, written.written]).toEqual([false, true]);
  expect(server.output.stderr).toBe('');
});
