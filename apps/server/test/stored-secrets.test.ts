import Sqlite from 'better-sqlite3';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bindery } from '../../../e2e/command';
import { createHome } from './home';
import { serveInProcess } from './world';

const PASSWORD = 'labpass99';
const TEXT = `Reach the lab box with sshpass -p ${PASSWORD} ssh lab`;

/** A store of release 0.1.0, which took these two entries. */
async function upgradedWorld() {
  const home = await createHome();
  const path = join(home.stateDir, 'bindery.db');
  cpSync(join(import.meta.dirname, 'fixtures/releases/0.1.0/bindery.db'), path);
  const old = new Sqlite(path);
  const insert = old.prepare('INSERT INTO entries VALUES (?, ?, ?)');
  insert.run('instructions', 'lab', JSON.stringify({ id: 'lab', global: true, text: TEXT }));
  insert.run('tools', 'box', JSON.stringify({ id: 'box', mcp: { command: 'sh', args: ['-c', TEXT] } }));
  old.close();
  const world = { ...home, ...(await serveInProcess(home)) };
  const column = (sql) => world.server.app.db.$client.prepare(sql).pluck().all();
  return { ...world, column, row: (id) => column(`SELECT body FROM entries WHERE id = '${id}'`)[0] };
}

const dryRun = (world) =>
  world.call('POST', '/v1/launches', { profile: 'coder', cwd: world.shop, prompt: 'hi', dryRun: true });

test('a secret that an earlier release stored is neither shown nor sent, and doctor names it', async () => {
  const world = await upgradedWorld();
  const paths = [
    'instructions',
    'instructions/lab',
    'tools/box',
    'export',
    'catalog',
    `explain?cwd=${world.shop}&content`,
  ];
  for (const path of paths) expect(JSON.stringify(await world.get(`/v1/${path}`)), path).not.toContain(PASSWORD);
  expect((await world.get('/v1/instructions/lab')).text).toMatch(/^Reach the lab box with sshpass -p \S+ ssh lab$/);
  expect((await dryRun(world)).body).toMatchObject({
    code: 'secret-found',
    fix: expect.stringContaining('bindery edit instruction:lab'),
  });
  expect((await bindery(world, ['doctor'])).stdout).toMatch(/tool:box, which an earlier release stored/);
  expect(world.column('SELECT id FROM entries WHERE may_hold_secret ORDER BY id')).toEqual(['box', 'lab']);
});

test('it stays in the store until its own field is changed, and comes back if it is waived', async () => {
  const world = await upgradedWorld();
  expect((await world.ok('POST', '/v1/apply', await world.get('/v1/export'))).updated).toEqual([]);
  await world.patch('tools/box', { tags: ['lab'] });
  expect(JSON.parse(world.row('box'))).toMatchObject({ tags: ['lab'], mcp: { args: ['-c', TEXT] } });
  expect(
    JSON.stringify([await world.get('/v1/tools/box'), world.column('SELECT before || after FROM changed_entries')]),
  ).not.toContain(PASSWORD);
  await world.patch('tools/box', { mcp: { args: ['-c', 'ssh lab'] } });
  expect(world.row('box')).not.toContain(PASSWORD);

  await world.patch('instructions/lab', { waive: [{ code: 'secret-found', at: 'text' }] });
  expect((await world.get('/v1/instructions/lab')).text).toBe(TEXT);
  expect((await dryRun(world)).body.code).not.toBe('secret-found');
  expect(world.column('SELECT id FROM entries WHERE may_hold_secret')).toEqual([]);
});
