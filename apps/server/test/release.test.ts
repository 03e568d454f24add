import Sqlite from 'better-sqlite3';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mustRun } from '../../../e2e/command';
import { VERSION } from '../src/system/package';
import { apiBreaks } from './api-breaks';
import { decide, startAsking } from './asking';
import { createHome } from './home';
import { claudeSession } from './transcripts';
import { createWorld, serveInProcess } from './world';

const RELEASES = join(import.meta.dirname, 'fixtures/releases');
const tablesOf = (store) =>
  store.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'").pluck().all();

/** Fills every table, and keeps the store with what the API says of it. The scratch folder's name is replaced. */
test.runIf(process.env.KEEP_RELEASE)('keep this release as a fixture', async () => {
  const folder = join(RELEASES, VERSION);
  expect(existsSync(folder), 'a release is kept once').toBe(false);
  const world = await createWorld();
  world.write('agent/bundle.toml', 'id = "agent"');
  world.write('projects/shop/.bindery.yaml', 'version: 1\nproject: {env: {REGION: eu}}');
  await world.ok('POST', '/v1/bundles', { path: '~/agent' });
  await world.ok('POST', '/v1/approval', { hash: (await world.get('/v1/approval')).hash });
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '2h', notes: ['Do not deploy today.'] });
  await world.ok('POST', '/v1/tools/docs/measure', {});
  const { id, viewId } = await world.launch({ profile: 'coder', keepTranscript: true, workspace: 'assistant' });
  await world.launch({ profile: 'coder', prompt: 'crash' });
  const asking = await startAsking(world, { profile: 'coder', prompt: '[["rm -r build"]]' });
  await decide(world, await asking.next(), 'deny', 'Keep the build.');
  await asking.ended;
  const { sessionId } = await world.get(`/v1/launches/${id}`);
  const session = claudeSession(world, { id: sessionId, at: world.clock.now.getTime() - 1000 });
  session.write(session.prompt('Ship it'), session.skills('ship'), session.answer(['Skill', { skill: 'ship' }]));
  await world.get('/v1/usage');
  await mustRun(world, ['use', 'coder']);
  await mustRun(world, ['memory', 'add', 'The build takes a minute.']);
  await world.ok('POST', '/v1/bases', { from: id, alias: 'kept' });

  // A title is read from the transcript, which is no part of the store.
  writeFileSync(world.path(session.file), '');
  const portable = (text) => text.replaceAll(world.root, '/example');
  const paths = [
    '/v1/export',
    '/v1/bindings',
    '/v1/history',
    '/v1/overlays',
    '/v1/launches',
    '/v1/workspaces',
    `/v1/views/${viewId}?content=true`,
  ];
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await world.get(path)])));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'answers.json'), portable(JSON.stringify(answers)));
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(await world.get('/v1/openapi.json')));
  const { $client: store } = world.server.app.db;
  for (const table of tablesOf(store)) {
    expect(store.prepare(`SELECT count(*) FROM ${table}`).pluck().get(), table).toBeGreaterThan(0);
    for (const { name } of store.pragma(`table_info(${table})`).filter(({ type }) => /text/i.test(type)))
      store.prepare(`UPDATE ${table} SET "${name}" = replace("${name}", ?, '/example')`).run(world.root);
  }
  store.prepare('VACUUM INTO ?').run(join(folder, 'bindery.db'));
});

describe.each(existsSync(RELEASES) ? readdirSync(RELEASES) : [])('release %s', (version) => {
  const read = (name) => JSON.parse(readFileSync(join(RELEASES, version, name), 'utf8'));

  test('has a store that opens whole', async () => {
    const home = await createHome();
    for (const copy of ['bindery.db', 'before.db'])
      cpSync(join(RELEASES, version, 'bindery.db'), join(home.stateDir, copy));
    const { server, get } = await serveInProcess(home);
    for (const [path, answer] of Object.entries(read('answers.json')))
      expect(await get(path), path).toMatchObject(answer);
    const before = new Sqlite(join(home.stateDir, 'before.db'));
    const rows = (store, table) => store.prepare(`SELECT * FROM ${table}`).all();
    for (const table of tablesOf(before))
      expect(rows(server.app.db.$client, table), table).toMatchObject(rows(before, table));
    before.close();
  });

  test('has an API that is still served, by a check that would notice if it were not', async () => {
    const now = await (await createWorld({ story: false })).get('/v1/openapi.json');
    expect(apiBreaks(read('openapi.json'), now)).toEqual([]);
    delete now.paths['/v1/health'];
    delete now.paths['/v1/explain'].get.responses[200].content['application/json'].schema.properties.digest;
    expect(apiBreaks(read('openapi.json'), now)).toEqual([
      'get /v1/health is gone',
      'get /v1/explain 200.digest is gone',
    ]);
  });
});
