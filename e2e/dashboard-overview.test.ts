import { test } from 'vitest';
import { gitIn } from '../apps/server/test/home';
import { createWorld } from '../apps/server/test/world';
import { clickTwice, expect, expectAccessibleNow, useDashboard } from './dashboard';

const open = useDashboard();
const STALE = { lastVerified: '2020-01-01' };

test('a first binding in a folder that has the name of a project makes a new one', async () => {
  const world = await createWorld();
  await world.apply({ projects: [{ id: 'blog', root: '~/kb' }] });
  world.write('work/shop/README.md', '');
  gitIn(world, (world.server.app.machine.cwd = world.path('work/shop')), 'init');
  const shop = await world.get('/v1/projects/shop');
  const { page, button, field } = await open(world);
  await field('Resource').fill('orders');
  await button('Bind and explain').click();
  await expect(page.getByText('Registered ~/work/shop as the project shop-2.')).toBeVisible();
  expect(await world.get('/v1/projects/shop')).toEqual(shop);
  expect((await world.get('/v1/projects/shop-2')).bindings).toEqual({ staging: 'orders' });
});

test('a rebinding keeps its extras, and a double click unbinds or verifies once', async () => {
  const world = await createWorld();
  const extras = { note: 'Shared', tools: ['docs'], knowledge: ['notes'] };
  await world.apply({
    resources: ['a', 'b', 'c'].map((id) => ({ id, ...STALE })),
    knowledge: [{ id: 'notes', path: '~/kb' }],
  });
  await world.patch('projects/shop', {
    bindings: { a: 'a', b: 'b', c: 'c', staging: { resource: 'server-a', ...extras } },
  });
  const bindings = async () => (await world.get('/v1/projects/shop')).bindings;
  const { page, button, field, go, complaints } = await open(world);
  await field('Role').fill('staging');
  await field('Resource').fill('server-b');
  await button('Bind').click();
  await expect.poll(async () => (await bindings()).staging).toEqual({ resource: 'server-b', ...extras });

  const before = await bindings();
  await clickTwice(button('Unbind a'), 400);
  await expect(page.getByText('Unbound a from a in shop.')).toBeVisible();
  await expectAccessibleNow(page);
  expect({ ...(await bindings()), a: 'a' }).toEqual(before);
  await button('Undo this').click();
  await expect.poll(bindings).toEqual(before);

  await go('Freshness');
  await clickTwice(button('Mark verified: a'), 400);
  await expect(page.getByText('a is marked as verified today.')).toBeVisible();
  expect((await world.get('/v1/freshness?state=stale')).items.map(({ subject }) => subject)).toEqual(['b', 'c']);
  expect(complaints).toEqual([]);
});

test('the Overview shows an overlay and its binding, and it and Freshness drop its problems when it expires', async () => {
  const world = await createWorld();
  await world.apply({ resources: [{ id: 'old', ...STALE }] });
  const overlay = { project: 'shop', ttl: '6s', bindings: { staging: 'old' }, notes: ['Do not deploy.'] };
  await world.ok('POST', '/v1/overlays', overlay);
  const { page, verdict, go } = await open(world);
  await expect(page.getByLabel('Bindings')).toContainText(/staging is old by an overlay for \ds, then server-a/);
  await expect(page.getByLabel('Session overlays in force')).toContainText('Do not deploy.');
  await expect(page.getByLabel('Needs attention')).toContainText('old was last verified');
  world.clock.advance(6000);
  await expect(verdict).toHaveText('shop is ready to launch.');
  await expect(page.getByLabel('Bindings')).toContainText('staging is server-a');

  await world.ok('POST', '/v1/overlays', overlay);
  await go('Freshness');
  await expect(verdict).toContainText('1 stale');
  world.clock.advance(6000);
  await expect(verdict).toContainText('Nothing is missing or stale');
  world.clock.advance(40 * 86_400_000);
  await expect(verdict).toContainText(/\d stale/);
});

test('the Overview checks every Profile, or counts those that it has not', async () => {
  const world = await createWorld();
  const profiles = (count) => Array.from({ length: count }, (_, index) => ({ id: `p${index}`, harness: 'claude' }));
  await world.apply({
    instructions: [{ id: 'gone', path: '~/gone.md' }],
    profiles: [...profiles(4), { id: 'zed', harness: 'claude', include: ['instruction:gone'] }],
  });
  const { page, verdict, button } = await open(world);
  await expect(page.getByLabel('Needs attention')).toContainText(/gone\.md.*Only for zed\./);
  await world.apply({ profiles: profiles(12) });
  await expect(verdict).toHaveText('shop is ready to launch with 12 of its 15 Profiles.');
  await button('Check them too').click();
  await expect(verdict).toHaveText('1 thing needs attention in shop.');
});

test('an import belongs to the project that was previewed, and says when nothing is picked', async () => {
  const world = await createWorld({ story: false });
  world.write('blog/AGENTS.md', 'Write plainly.');
  await world.apply({
    projects: [
      { id: 'blog', root: '~/blog' },
      { id: 'shop', root: world.shop },
    ],
  });
  const { page, button, field, visit, complaints } = await open(world);
  const card = page.getByLabel('Import what you already have');
  await visit('/?project=shop');
  await button('Preview an import').click();
  await expect(card).toContainText('What is imported');
  for (const box of await card.getByLabel('What is imported').getByRole('checkbox').all()) await box.uncheck();
  await expect(button('Import 0 references')).toBeDisabled();
  await expect(card).toContainText(/Nothing is picked, of \d offers/);

  await field('Project').selectOption('blog');
  await button('Preview an import').click();
  await expect(card).toContainText('blog/AGENTS.md');
  await button(/^Import \d/).click();
  await expect(card).toContainText(/Imported \d references: .*instruction/);
  await world.ok('POST', '/v1/history/latest/undo');
  await expect(card).not.toContainText('Imported');
  expect(complaints).toEqual([]);
});

test("Freshness sends a live file's resource to that file", async () => {
  const world = await createWorld();
  world.write('projects/shop/.bindery.yaml', {
    version: 1,
    resources: [{ id: 'theirs', ...STALE }],
    project: { bindings: { a: 'theirs' } },
  });
  world.write('.config/bindery/catalog.yaml', { version: 1, resources: [{ id: 'mine', ...STALE }] });
  await world.patch('projects/shop', { bindings: { b: 'mine' } });
  const { page, go } = await open(world);
  await go('Freshness');
  for (const [id, file] of [
    ['theirs', '~/projects/shop/.bindery.yaml'],
    ['mine', '~/.config/bindery/catalog.yaml'],
  ]) {
    const row = page.getByRole('row', { name: `resource:${id}` });
    await expect(row).toContainText(`set its lastVerified to today's date in ${file}`);
    await expect(row.getByRole('button')).toHaveCount(0);
  }
});

test('a spent link says so, and a tab at 127.0.0.1 points to localhost', async () => {
  const world = await createWorld();
  const link = world.server.link();
  const first = await open(world, { locked: true });
  await first.page.goto(link);
  await expect(first.button('Bind')).toBeEnabled();
  await first.page.goto(`${world.url}/freshness`);
  await first.page.getByRole('link', { name: 'open this page at localhost' }).click();
  await expect(first.page).toHaveURL(`${first.origin}/freshness`);
  await expect(first.page.getByText('Read-only.')).toBeHidden();

  const second = await open(world, { locked: true });
  await second.page.goto(link);
  await expect(second.page.getByText('This link has been used, or has expired.')).toBeVisible();
});

test('an address that names a deleted project offers another project, and History', async () => {
  const world = await createWorld();
  await world.apply({ projects: [{ id: 'blog', root: '~/projects/shop/docs' }] });
  await world.ok('DELETE', '/v1/projects/blog');
  const { page, verdict, button, visit } = await open(world);
  await visit('/?project=blog');
  await page.getByRole('link', { name: 'Bring it back in History' }).click();
  await expect(verdict).toContainText('The latest change to project:blog');
  await page.goBack();
  await button('Switch to shop').click();
  await expect(verdict).toContainText('shop');
  await expect(page.getByText('is not in the catalog')).toBeHidden();
});
