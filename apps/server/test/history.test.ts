import Sqlite from 'better-sqlite3';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyManifest } from '../src/core/catalog/manifest';
import { historyWorld } from './history-world';
import { createHome, storyManifest } from './home';
import { serveInProcess } from './world';

const DAY = 86_400_000;

describe('the history', () => {
  test('says when, through which route and what changed, field by field', async () => {
    const world = await historyWorld();
    const id = await world.change('PATCH', 'resources/server-a', { facts: { cpu: 8, gpu: true }, tags: ['new'] });
    const [change, story] = await world.changes();
    expect(change).toEqual({
      id,
      at: world.clock.now.toISOString(),
      door: 'api',
      via: 'PATCH /v1/resources/:id',
      launch: null,
      kind: 'edit',
      undoes: null,
      undoneBy: null,
      counts: { created: 0, updated: 1, deleted: 0 },
      entries: [{ key: 'resource:server-a', action: 'updated', fields: expect.arrayContaining(['facts.cpu', 'tags']) }],
    });
    expect(story.via).toBe('POST /v1/apply');
    const { items } = await world.get(`/v1/history/${id}`);
    expect(items[0].fields).toContainEqual({ field: 'facts.cpu', before: 2, after: 8 });
    expect(items[0].fields).toContainEqual({ field: 'facts.gpu', after: true });
    expect((await world.changes('key=resource:server-b')).map((one) => one.id)).toEqual([story.id]);
  });

  test.each([
    ['PUT', 'resources/new', { purpose: 'New' }],
    ['PUT', 'projects/shop/bindings/gateway', { resource: 'server-b' }],
    ['DELETE', 'projects/shop/bindings/staging', undefined],
    ['DELETE', 'resources/server-b', undefined],
    ['POST', 'resources/server-a/verify', {}],
    ['POST', 'apply?prune', 'version: 1'],
  ])('has one change for %s %s, which an undo takes back exactly', async (method, path, body) => {
    const world = await historyWorld();
    const before = JSON.stringify(await world.exported());
    await world.change(method, path, body);
    expect(JSON.stringify(await world.exported())).not.toBe(before);
    expect(await world.changes()).toHaveLength(2);
    await world.undo();
    expect(JSON.stringify(await world.exported())).toBe(before);
  });

  test('has one change for a request that writes twice', async () => {
    const world = await historyWorld();
    const before = await world.exported();
    const note = await world.ok('POST', '/v1/memory', { project: 'shop', scope: 'project', text: 'Tag each release.' });
    const promotion = { to: 'knowledge', confirm: true };
    await world.ok('POST', `/v1/memory/${encodeURIComponent(note.id)}/promote`, promotion);
    expect(await world.changes()).toMatchObject([{ counts: { created: 1, updated: 1 } }, { via: 'POST /v1/apply' }]);
    await world.undo();
    expect(await world.exported()).toEqual(before);
  });

  test('has nothing for a dry run, a write that changes nothing, a refusal or an overlay', async () => {
    const world = await historyWorld();
    const before = await world.changes();
    await world.ok('POST', '/v1/apply?dryRun&prune', 'version: 1');
    await world.ok('POST', '/v1/apply', storyManifest);
    await world.ok('POST', '/v1/import', { project: 'shop', dryRun: true });
    expect((await world.call('DELETE', '/v1/resources/server-a')).status).toBe(409);
    expect(await world.ok('POST', '/v1/history/latest/undo?dryRun')).toEqual({
      dryRun: true,
      undone: before[0],
      change: null,
    });
    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: ['Wait.'] });
    expect(await world.changes()).toEqual(before);
  });

  test('is written with its change or not at all', async () => {
    const world = await historyWorld();
    const before = await world.exported();
    world.server.app.db.$client.exec(
      "CREATE TRIGGER fail BEFORE INSERT ON changed_entries BEGIN SELECT raise(ABORT, 'no room'); END",
    );
    expect(() => applyManifest(world.server.app, Buffer.from('version: 1'), { prune: true })).toThrow('no room');
    expect([await world.exported(), (await world.changes()).length]).toEqual([before, 1]);
  });

  test('pages its changes, and the entries of a large one', async () => {
    const world = await historyWorld({ story: false });
    await world.apply({ resources: Array.from({ length: 2500 }, (_, index) => ({ id: `r${index}` })) });
    for (const purpose of 'abcd') await world.patch('resources/r7', { purpose });
    const pages = async (path, cursor = null) => {
      const { items, next } = await world.get(cursor ? `${path}&cursor=${cursor}` : path);
      return next ? [items, ...(await pages(path, next))] : [items];
    };
    const changes = await pages('/v1/history?limit=2');
    expect(changes.map((page) => page.map(({ id }) => id))).toEqual([[5, 4], [3, 2], [1]]);
    expect([changes[2][0].counts.created, changes[2][0].entries.length]).toEqual([2500, 10]);
    const entries = await pages('/v1/history/1?limit=1000');
    expect([entries.length, new Set(entries.flat().map(({ key }) => key)).size]).toEqual([3, 2500]);
    expect((await world.call('GET', '/v1/history?cursor=x')).body.field).toBe('cursor');
  });

  test('shows a reader without the token what changed, but no value', async () => {
    const world = await historyWorld();
    await world.patch('resources/server-b', { purpose: 'Since removed' });
    const id = await world.change('DELETE', 'resources/server-b');
    expect((await world.anonymous.get('/v1/history')).items).toEqual(await world.changes());
    const detail = await world.anonymous.get(`/v1/history/${id}`);
    expect(detail.items[0].fields).toContainEqual({ field: 'purpose' });
    expect(detail.withheld).toContain('token');
    expect(JSON.stringify(detail)).not.toContain('Since removed');
  });

  test('keeps no copy of a secret that an earlier release stored', async () => {
    const world = await historyWorld({ story: false });
    const { $client: store } = world.server.app.db;
    const entry = { id: 'db', mcp: { command: 'db', args: ['--password', 'CANARY-93hd8s'] } };
    store.prepare("INSERT INTO entries VALUES ('tools', 'db', ?, true)").run(JSON.stringify(entry));
    world.server.app.events.append({ type: 'catalog.changed', payload: {} });
    await world.ok('DELETE', '/v1/tools/db');
    expect(JSON.stringify(store.prepare('SELECT * FROM changed_entries').all())).not.toContain('CANARY');
    expect(await world.tryUndo()).toMatchObject({ status: 409, detail: expect.stringContaining('secret') });
  });
});

describe('the store', () => {
  test('of 0.1.0 opens with an empty history, and its entries can be changed and restored', async () => {
    const home = await createHome();
    cpSync(join(import.meta.dirname, 'fixtures/releases/0.1.0/bindery.db'), join(home.stateDir, 'bindery.db'));
    const { get, ok, call } = await serveInProcess(home);
    expect(await get('/v1/history')).toEqual({ items: [], next: null });
    expect((await call('POST', '/v1/history/latest/undo')).body.code).toBe('nothing-to-undo');
    const before = await get('/v1/export');
    await ok('DELETE', '/v1/resources/server-b');
    await ok('POST', '/v1/history/latest/undo');
    expect(await get('/v1/export')).toEqual(before);
  });

  test('is backed up with its history', async () => {
    const world = await historyWorld();
    const copy = new Sqlite((await world.ok('POST', '/v1/backup')).path, { readonly: true });
    expect(copy.prepare('SELECT via FROM changes').pluck().all()).toEqual(['POST /v1/apply']);
    copy.close();
  });

  test('is pruned from the oldest change on, and never reuses an id', async () => {
    const world = await historyWorld();
    await world.change('PATCH', 'resources/server-a', { name: 'Old' });
    world.clock.advance(40 * DAY);
    const { change } = await world.undo();
    world.clock.advance(-40 * DAY);
    const last = await world.change('PATCH', 'resources/server-b', { name: 'With the clock set back' });
    world.clock.advance(40 * DAY);
    expect(await world.ok('POST', '/v1/prune', { olderThan: '30d', dryRun: true })).toMatchObject({ changes: 2 });
    expect(await world.changes()).toHaveLength(4);
    await world.ok('POST', '/v1/prune', { olderThan: '30d' });
    expect((await world.changes()).map(({ id }) => id)).toEqual([last, change.id]);
    expect((await world.tryUndo(1)).code).toBe('change-unknown');
    await world.undo(change.id);
    expect((await world.get('/v1/resources/server-a')).name).toBe('Old');

    world.clock.advance(40 * DAY);
    await world.ok('POST', '/v1/prune', { olderThan: '30d' });
    expect(world.server.app.db.$client.prepare('SELECT * FROM changed_entries').all()).toEqual([]);
    expect(await world.change('DELETE', 'resources/server-b')).toBe(last + 2);
  });
});
