import Sqlite from 'better-sqlite3';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathInBinderyPackage } from '../../apps/server/src/system/package';
import { createHome } from '../../apps/server/test/home';
import { createWorld } from '../../apps/server/test/world';
import { bindery, mustRun, withStory } from '../command';

async function storedHome() {
  const home = await withStory(await createHome());
  return { ...home, store: `${home.stateDir}/bindery.db`, exported: await mustRun(home, ['export']) };
}

function withStore(path, use) {
  const store = new Sqlite(path);
  try {
    return use(store);
  } finally {
    store.close();
  }
}

const BIG = JSON.stringify({ version: 1, instructions: [{ id: 'big', text: 'word '.repeat(200_000) }] });
const FULL_DISK = ['sh', '-c', 'ulimit -f 600 && exec "$@"', 'sh'];
// Root may write anywhere, unless it gives that power up.
const MERE_USER = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
const clearly = (cause) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^error: .*${cause}.*\n {2}fix: .*\n$`)),
});

describe('a clear message, and nothing destroyed, for', () => {
  test('a full disk', async () => {
    const home = await storedHome();
    expect(await bindery(home, ['apply', '-'], { input: BIG, through: FULL_DISK })).toEqual(clearly('disk is full'));
    expect((await bindery(home, ['export'])).stdout).toBe(home.exported);
    await bindery(home, ['apply', '-'], { input: BIG });
    expect(await bindery(home, ['backup'], { through: FULL_DISK })).toEqual(clearly('could not be written'));
    expect(readdirSync(`${home.stateDir}/backups`)).toEqual([]);
  });

  test('a full disk under a server, which goes on once there is room', async () => {
    const world = await createWorld();
    const { $client: store } = world.server.app.db;
    store.pragma(`max_page_count = ${store.pragma('page_count', { simple: true })}`);
    expect(await world.call('POST', '/v1/apply', BIG)).toMatchObject({ status: 507, body: { code: 'store-full' } });
    expect((await world.call('GET', '/v1/instructions/big')).status).toBe(404);
    store.pragma('max_page_count = 100000');
    expect((await world.call('POST', '/v1/apply', BIG)).status).toBe(200);
  });

  test('a read-only home', async () => {
    const home = await storedHome();
    chmodSync(home.store, 0o400);
    chmodSync(home.stateDir, 0o500);
    const outcomes = await Promise.all(
      [
        ['bind', 'a', 'server-a'],
        ['serve', '--port', '0'],
      ].map((args) => bindery(home, args, { through: MERE_USER })),
    );
    chmodSync(home.stateDir, 0o700);
    chmodSync(home.store, 0o600);
    expect(outcomes).toEqual([clearly('cannot write'), clearly('cannot write')]);
    expect((await bindery(home, ['export'])).stdout).toBe(home.exported);
  });

  test.each([
    ['a file that is no database', 'damaged', (path) => writeFileSync(path, 'garbage '.repeat(1000))],
    ['a damaged page', 'damaged', (path) => writeFileSync(path, readFileSync(path).fill(0xff, 4096))],
    [
      'a database from a newer version',
      'newer Bindery',
      (path) => withStore(path, (store) => store.pragma('user_version = 999')),
    ],
  ])('%s', async (_, cause, spoil) => {
    const home = await storedHome();
    spoil(home.store);
    const before = readFileSync(home.store, 'base64');
    for (const args of [['explain'], ['serve', '--port', '0']])
      expect(await bindery(home, args)).toEqual(clearly(cause));
    expect(readFileSync(home.store, 'base64') === before).toBe(true);
  });
});

test('a backup precedes a migration', async () => {
  const home = await createHome();
  mkdirSync(home.stateDir);
  withStore(`${home.stateDir}/bindery.db`, (store) =>
    store.exec(
      `${readFileSync(pathInBinderyPackage('drizzle/0000_initial.sql'))}; INSERT INTO entries VALUES ('resources', 'old', '{"id":"old"}'); PRAGMA user_version = 1`,
    ),
  );
  expect((await bindery(home, ['export'])).stdout).toContain('id: old');
  const [backup] = readdirSync(home.stateDir).filter((name) => name.endsWith('.bak'));
  const contents = (store) => [
    store.pragma('user_version', { simple: true }),
    store.prepare('SELECT id FROM entries').pluck().all(),
  ];
  expect(withStore(`${home.stateDir}/${backup}`, contents)).toEqual([1, ['old']]);
});

test('a backup taken while serving is private, overwrites nothing, and restores', async () => {
  const [world, other] = [await createWorld(), await createHome()];
  const [{ stdout }] = await Promise.all([bindery(world, ['backup', '--json']), world.launch({ profile: 'coder' })]);
  const { path } = JSON.parse(stdout);
  expect([statSync(path).mode & 0o777, await bindery(world, ['backup', path])]).toEqual([
    0o600,
    clearly('exists already'),
  ]);
  cpSync(path, `${other.stateDir}/bindery.db`);
  expect(JSON.parse((await bindery(other, ['export', '--json'])).stdout)).toEqual(await world.get('/v1/export'));
});

test('pruning takes old records with their Views, and keeps the rest', async () => {
  const world = await createWorld();
  const old = await world.launch({ profile: 'coder', overlay: { notes: ['old'] }, keepTranscript: true });
  const running = await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' });
  const resumed = await world.launch({ profile: 'coder' });
  world.clock.now = new Date('2027-03-01');
  const recent = await world.launch({ resume: resumed.id });
  expect(await world.ok('POST', '/v1/prune', { olderThan: '30d', dryRun: true })).toMatchObject({ launches: 1 });
  expect(await world.ok('POST', '/v1/prune', { olderThan: '30d' })).toMatchObject({ launches: 1 });
  expect((await world.get('/v1/launches')).items.map(({ id }) => id)).toEqual([recent.id, resumed.id, running.id]);
  const statuses = [old, running].map(async ({ viewId }) => (await world.call('GET', `/v1/views/${viewId}`)).status);
  expect([await Promise.all(statuses), (await world.explain()).project.id]).toEqual([[404, 200], 'shop']);
});

test('a damaged code cache is made again', async () => {
  const home = await createHome();
  for (const part of ['dist', 'drizzle'])
    cpSync(pathInBinderyPackage(part), home.path(`app/${part}`), {
      recursive: true,
      filter: (path) => !basename(path).includes('.cache'),
    });
  symlinkSync(pathInBinderyPackage('node_modules'), home.path('app/node_modules'));
  const explain = () => bindery(home, ['explain'], { cli: home.path('app/dist/cli.js'), env: { BINDERY_CACHE: '0' } });
  const first = await explain();
  const cache = home.path(`app/dist/server/.explain-${process.version}.cache`);
  writeFileSync(cache, readFileSync(cache).fill(0, 20_000, 24_000));
  expect(await explain()).toEqual({ ...first, code: 0 });
});
