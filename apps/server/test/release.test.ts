import Sqlite from 'better-sqlite3';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../src/http/server';
import { VERSION } from '../src/system/package';
import { clientOf, createHome, createWorld } from './world';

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
  world.write(`.claude/projects/shop/${(await world.get(`/v1/launches/${id}`)).sessionId}.jsonl`, '');
  await world.ok('POST', '/v1/bases', { from: id, alias: 'kept' });

  const portable = (text) => text.replaceAll(world.root, '/example');
  const paths = [
    '/v1/export',
    '/v1/bindings',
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

/** What a program written against `old` would find broken in `now`. It sends requests, and reads replies. */
function breaks(old, now, side, at) {
  if (now === undefined) return [`${at} is gone`];
  const alternatives = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
  if (alternatives(old).length > 1 || alternatives(now).length > 1)
    return alternatives(old).flatMap((one) => {
      const each = alternatives(now).map((other) => breaks(one, other, side, at));
      return each.some((found) => !found.length) ? [] : each[0];
    });
  const [before, after] = [old.required ?? [], now.required ?? []];
  const moved =
    side === 'request'
      ? after.filter((name) => !before.includes(name))
      : before.filter((name) => !after.includes(name));
  return [
    ...(String(old.type) === String(now.type) ? [] : [`${at} has another type`]),
    ...moved.map((name) => `${at}.${name} is ${side === 'request' ? 'now required' : 'now optional'}`),
    ...(old.enum ?? []).flatMap((value) => (now.enum?.includes(value) === false ? `${at} lacks ${value}` : [])),
    ...Object.entries(old.properties ?? {}).flatMap(([name, one]) =>
      breaks(one, now.properties?.[name], side, `${at}.${name}`),
    ),
    ...['items', 'additionalProperties'].flatMap((key) =>
      typeof old[key] === 'object' ? breaks(old[key], now[key], side, `${at}[]`) : [],
    ),
  ];
}

function apiBreaks(old, now) {
  const schemaOf = (part) => (part?.content ? Object.values(part.content)[0].schema : part && {});
  const inputs = ({ parameters, requestBody }) => ({
    properties: {
      ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      ...(requestBody && { body: schemaOf(requestBody) }),
    },
    required: parameters.flatMap(({ name, required }) => (required ? name : [])),
  });
  return Object.entries(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const [after, at] = [now.paths[path]?.[method], `${method} ${path}`];
      if (!after) return `${at} is gone`;
      const replies = Object.entries(before.responses).flatMap(([status, reply]) =>
        breaks(schemaOf(reply), schemaOf(after.responses[status]), 'reply', `${at} ${status}`),
      );
      return [...breaks(inputs(before), inputs(after), 'request', at), ...replies];
    }),
  );
}

describe.each(existsSync(RELEASES) ? readdirSync(RELEASES) : [])('release %s', (version) => {
  const read = (name) => JSON.parse(readFileSync(join(RELEASES, version, name), 'utf8'));

  test('has a store that opens whole', async () => {
    const home = await createHome();
    for (const copy of ['bindery.db', 'before.db'])
      cpSync(join(RELEASES, version, 'bindery.db'), join(home.stateDir, copy));
    const server = await startServer(home.machine, { port: 0 });
    onTestFinished(() => server.close());
    const client = clientOf(`http://127.0.0.1:${server.port}`, readFileSync(`${home.stateDir}/token`, 'utf8'));
    for (const [path, answer] of Object.entries(read('answers.json')))
      expect(await client.get(path), path).toMatchObject(answer);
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
