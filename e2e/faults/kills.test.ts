import Sqlite from 'better-sqlite3';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { allProcesses, processHasEnvVariable } from '../../apps/server/src/system/process-table';
import { createHome, storyManifest } from '../../apps/server/test/home';
import { bindery, serve, start } from '../command';

const everything = async (server, path) => (await server.get(`${path}?limit=1000`)).items;

test('20 kills amid writes and launches lose no acknowledged write, and leave nothing running', async () => {
  const home = await createHome();
  let server = await serve(home);
  await server.ok('POST', '/v1/apply', storyManifest);
  const terminal = start(home, ['run', 'coder', '-p', 'hang']);
  terminal.child.stdin.end();
  onTestFinished(() => (terminal.child.kill(), terminal.ended));
  await expect.poll(() => everything(server, '/v1/launches'), { timeout: 30_000 }).toHaveLength(1);
  const [{ id: live }] = await everything(server, '/v1/launches');

  const [written, launched] = [[], []];
  for (let round = 0; round < 20; round++) {
    const repeating = async (act) => {
      for (let count = 0; count < 20; count++) await act(`${round}-${count}`, count);
    };
    // A new server's first launch may take longer than the round lasts.
    launched.push((await server.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' })).id);
    const busy = Promise.allSettled([
      repeating(async (id) => written.push((await server.ok('PUT', `/v1/resources/r${id}`, {})).id)),
      repeating(async (_, count) =>
        launched.push(
          (await server.ok('POST', '/v1/launches', { profile: 'coder', prompt: count % 2 ? 'done' : 'hang' })).id,
        ),
      ),
    ]);
    // The kill falls at another moment in each round.
    await sleep(40 + round * 17);
    server.child.kill('SIGKILL');
    await Promise.all([server.ended, busy]);
    server = await serve(home);
  }

  const records = await everything(server, '/v1/launches');
  expect((await everything(server, '/v1/resources')).map(({ id }) => id)).toEqual(expect.arrayContaining(written));
  expect(records.map(({ id }) => id)).toEqual(expect.arrayContaining(launched));
  expect([written.length > 0, records.some(({ status }) => status === 'lost')]).toEqual([true, true]);
  expect(records.filter(({ status }) => status === 'running').map(({ id }) => id)).toEqual([live]);
  expect(readdirSync(`${home.stateDir}/runs`)).toEqual([live]);
  const left = records.filter(({ id }) =>
    allProcesses().some(({ pid }) => processHasEnvVariable(pid, `BINDERY_LAUNCH=${id}`)),
  );
  if (process.platform === 'linux') expect(left.map(({ id }) => id)).toEqual([live]);
  const store = new Sqlite(`${home.stateDir}/bindery.db`, { readonly: true });
  expect([store.pragma('integrity_check', { simple: true }), store.pragma('foreign_key_check')]).toEqual(['ok', []]);
  store.close();
}, 240_000);

test('the server and eight commands write at once, from the very first start, and lose no update', async () => {
  const home = await createHome();
  const manifest = home.write('one.yaml', 'version: 1\nresources: [{id: one}]\n');
  const commands = Array.from({ length: 8 }, async (_, index) => [
    await bindery(home, ['apply', manifest]),
    await bindery(home, ['bind', `cli-${index}`, 'one']),
    await bindery(home, ['bind', `again-${index}`, 'one']),
  ]);
  const server = await serve(home);
  await expect.poll(() => everything(server, '/v1/projects'), { timeout: 60_000 }).toHaveLength(1);
  await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      server.ok('PUT', `/v1/projects/shop/bindings/http-${index}`, { resource: 'one' }),
    ),
  );
  expect((await Promise.all(commands)).flat().filter(({ code, stderr }) => code || stderr)).toEqual([]);
  expect([
    (await everything(server, '/v1/bindings')).length,
    (await everything(server, '/v1/projects')).length,
    server.output.stderr,
  ]).toEqual([36, 1, '']);
});
