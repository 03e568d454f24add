// The form's state against a real server, whose versions and errors it has to understand.
import { createRoot } from 'solid-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from '../../server/test/world';
import { refresh } from '../src/api/connection';
import { createEditing } from '../src/pages/catalog/editing';

vi.mock('../src/components/url', () => ({ useUrlState: () => [{}] }));

const realFetch = fetch;
const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

async function editingWorld() {
  const world = await createWorld({ story: false });
  await world.apply({
    resources: [{ id: 'db', purpose: 'Orders', facts: { size: 2 } }],
    instructions: [{ id: 'rule', path: '~/kb/oom.md' }],
  });
  // As for a page that this server has unlocked.
  vi.stubGlobal('fetch', (address, options = {}) => {
    const { pathname, search } = new URL(address, world.url);
    const headers = new Headers(options.headers);
    headers.set('authorization', `Bearer ${world.token}`);
    return realFetch(world.url + pathname + search, { ...options, headers });
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  async function open(list, id) {
    const onDone = vi.fn();
    const form = createRoot((dispose) => {
      onTestFinished(dispose);
      return createEditing(list, id, onDone);
    });
    if (id) await until(() => form.saved.value ?? form.saved.problem);
    async function submit() {
      form.submit();
      await until(() => !form.save.busy());
    }
    return { ...form, onDone, submit };
  }
  return { ...world, open };
}

test('saving sends the edit with the rest of the entry, and ends the draft', async () => {
  const world = await editingWorld();
  const form = await world.open('resources', 'db');
  expect(form.isDirty()).toBe(false);
  form.edit({ edits: { purpose: 'Billing' } });
  expect(form.isDirty()).toBe(true);
  await form.submit();
  expect(await world.get('/v1/resources/db')).toMatchObject({ purpose: 'Billing', facts: { size: 2 } });
  expect([form.isDirty(), form.onDone.mock.calls]).toEqual([false, [['db']]]);
});

test('a draft outlives its page, and belongs to one entry', async () => {
  const world = await editingWorld();
  (await world.open('resources', 'db')).edit({ edits: { purpose: 'Billing' } });
  expect((await world.open('resources', 'db')).entry()).toMatchObject({ id: 'db', purpose: 'Billing' });
  expect((await world.open('resources', undefined)).isDirty()).toBe(false);
});

test("someone else's change makes the draft outdated, and saving does not overwrite it", async () => {
  const world = await editingWorld();
  const form = await world.open('resources', 'db');
  form.edit({ edits: { purpose: 'Mine' } });
  expect(form.isOutdated()).toBe(false);
  await world.patch('resources/db', { purpose: 'Theirs' });
  refresh();
  await until(form.isOutdated);
  form.edit({ edits: { purpose: 'Still mine' } });
  await form.submit();
  expect(form.save.problem().status).toBe(412);
  expect([(await world.get('/v1/resources/db')).purpose, form.entry().purpose]).toEqual(['Theirs', 'Still mine']);
});

test('a new entry cannot replace one that has its id', async () => {
  const world = await editingWorld();
  const form = await world.open('resources', undefined);
  form.edit({ id: 'db', edits: { purpose: 'New' } });
  await form.submit();
  expect([form.save.problem().status, form.onDone.mock.calls]).toEqual([412, []]);
  expect((await world.get('/v1/resources/db')).purpose).toBe('Orders');
});

test.each([
  ['the server', 'staleAfterDays', 'soon'],
  ['the form', 'waive', '[{'],
])('a fault that %s finds is shown at its field only, and the edit stays', async (_, path, typed) => {
  const form = await (await editingWorld()).open('resources', 'db');
  form.edit({ edits: { [path]: typed } });
  await form.submit();
  expect(form.fields().filter((spec) => form.errorAt(spec.path))).toMatchObject([{ path }]);
  expect([form.unplaced(), form.draft().edits]).toEqual([undefined, { [path]: typed }]);
});

test('an entry opens in the form that it uses, and a new one in the first', async () => {
  const world = await editingWorld();
  const [saved, blank] = [await world.open('instructions', 'rule'), await world.open('instructions', undefined)];
  expect([saved, blank].map((form) => [form.variant(), form.fields()[0].path])).toEqual([
    ['File', 'path'],
    ['Text', 'text'],
  ]);
});

test('a deleted entry is gone from the server, and its page then says so', async () => {
  const world = await editingWorld();
  const form = await world.open('resources', 'db');
  form.remove.run(form.saved.value.etag);
  await until(() => form.saved.problem);
  expect([form.saved.problem.detail, form.onDone.mock.calls]).toEqual(['There is no resource "db".', [[undefined]]]);
  expect((await world.call('GET', '/v1/resources/db')).status).toBe(404);
});
