import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { startServer } from '../apps/server/src/http/server';
import { allProcesses, isProcessAlive } from '../apps/server/src/system/process-table';
import { clientOf, sseEvents } from '../apps/server/test/client';
import { createHome, storyManifest } from '../apps/server/test/home';
import { serve } from './command';

const secondProcessesOf = ({ child }) =>
  allProcesses().filter(
    ({ pid, parent }) => parent === child.pid && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('__request'),
  );

/** The server does not begin to parse a text as large as this CLAUDE.md, however fast the machine is. */
async function serveLargeSetUp() {
  const home = await createHome();
  home.write('projects/shop/CLAUDE.md', `${'Keep each commit small.\n\n'.repeat(5000)}Use tabs.\n`);
  const server = await serve(home);
  await server.ok('POST', '/v1/apply', storyManifest);
  return { home, server };
}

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

test('whatever compiles a slow View gets the answer that a server without a second process gives', async () => {
  const { home, server } = await serveLargeSetUp();
  for (let note = 0; note < 110; note++)
    home.write(`.config/bindery/vault/memory/user/hot/n${note}.md`, `Note ${note}.`);
  const questions = [
    ['GET', '/v1/explain?profile=coder&content'],
    ['GET', '/v1/explain?profile=coder&format=text'],
    ['GET', '/v1/explain?profile=coder&item=nothing'],
    ['GET', '/v1/diff?a=coder&b=reviewer'],
    ['POST', '/v1/preview', { id: 'coder', harness: 'codex' }],
    ['POST', '/v1/launches', { profile: 'coder', project: 'shop', prompt: 'hi', dryRun: true }],
    ['GET', '/v1/route?text=deploy'],
    ['GET', '/v1/search?q=deploy&step=metadata'],
    ['GET', '/v1/persona'],
    ['GET', '/v1/memory/core'],
    ['GET', '/v1/memory/check'],
    ['GET', '/v1/memory?limit=3'],
    ['GET', '/v1/tools'],
  ];
  async function answersOf(client) {
    const answers = [];
    for (const [method, path, body] of questions) {
      const reply = await client.call(method, path, body);
      answers.push([path, reply.status, reply.headers.get('content-type'), reply.body.items ?? reply.body]);
    }
    return answers;
  }
  expect((await server.raw('HEAD', questions[1][1])).status).toBe(200);
  const withSecond = await answersOf(server);
  const withoutToken = await clientOf(server.url, undefined).call('GET', '/v1/explain?profile=coder&content');
  expect(withoutToken.text).not.toContain('Use tabs.');
  const [second, ...others] = secondProcessesOf(server);
  expect([second === undefined, others]).toEqual([false, []]);
  server.child.kill();
  expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
  expect(allProcesses().map(({ pid }) => pid)).not.toContain(second.pid);

  const alone = await startServer({ ...home.machine, cwd: home.shop, now: () => new Date() }, { port: 0 });
  const answers = await answersOf(clientOf(`http://localhost:${alone.port}`, readFileSync(server.tokenFile, 'utf8')));
  await alone.close();
  expect(withSecond).toEqual(answers);
  expect(answers.map(([, status]) => status).filter((status) => status !== 200)).toEqual([404]);
});

test('a slow View is followed, launched and changed as any other is, also after the second process has died', async () => {
  const { home, server } = await serveLargeSetUp();
  const sentText = async () => JSON.stringify(await server.explain('profile=coder&content'));
  const events = sseEvents(await server.raw('GET', '/v1/events'));
  expect(await sentText()).toContain('Use tabs.');
  home.write(
    'projects/shop/CLAUDE.md',
    readFileSync(home.path('projects/shop/CLAUDE.md'), 'utf8').replace('tabs', 'dots'),
  );
  for await (const { type } of events) if (type === 'files.changed') break;
  expect(await sentText()).toContain('Use dots.');

  const [{ pid }] = secondProcessesOf(server);
  process.kill(pid, 'SIGKILL');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), { timeout: 20_000 });
  const launch = await server.launch({ profile: 'coder', project: 'shop' });
  expect(launch).toMatchObject({ status: 'succeeded', digest: (await server.explain('profile=coder')).digest });

  const persona = await server.ok('POST', '/v1/persona', { part: 'soul', text: 'Answer in verse.' });
  expect(persona.text.split('Answer in verse.')).toHaveLength(2);
  expect(server.output.stderr).toBe('');
});

test('a killed server takes its second process along, which could else store a change on top of later ones', async () => {
  const { server } = await serveLargeSetUp();
  await server.explain();
  const [{ pid, identity }] = secondProcessesOf(server);
  // Stopped, it notices as little as it does in the middle of its work.
  process.kill(pid, 'SIGSTOP');
  server.child.kill('SIGKILL');
  await vi.waitFor(() => expect(isProcessAlive(identity)).toBe(false), { timeout: 20_000 });
});
