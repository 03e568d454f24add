import { test } from 'vitest';
import { inWriteTransaction } from '../apps/server/src/db/open';
import { commitCatalogChange } from '../apps/server/src/core/catalog/commit';
import { createHome } from '../apps/server/test/home';
import { createWorld } from '../apps/server/test/world';
import { bindery, mustRun, withStory } from './command';
import { expect, expectAccessible, useDashboard } from './dashboard';

const open = useDashboard();

test('the command line lists, shows, undoes and completes changes', async () => {
  const home = await withStory(await createHome());
  const run = (...args) => mustRun(home, args);
  const before = await run('export');
  await run('bind', 'gateway', 'server-b');
  await run('bind', 'gateway', 'server-a');
  expect(await run('history', '--limit', '2')).toMatch(
    /^3 .* bindery bind +updated project:shop \(bindings.gateway\)\n2 .*\nFor older changes, add --cursor 2\n$/,
  );
  expect(await run('history', '3')).toContain('bindings.gateway: "server-b" → "server-a"');
  expect(await run('__complete', '--', 'undo', '')).toBe('3\n2\n1\n');
  expect(await run('__complete', '--', 'hist')).toBe('history\n');

  expect(await bindery(home, ['undo', '2'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/later change 3 \(bindery bind\).*\n.*bindery undo 3/),
  });
  expect(await run('undo', '--dry-run')).toMatch(/^This would undo change 3/);
  expect(await run('undo')).toMatch(/^Undid change 3[^]*bindery undo 4\n$/);
  expect(JSON.parse(await run('undo', '--json')).change).toMatchObject({ door: 'cli', via: 'bindery undo' });
  expect(await run('export')).toBe(before);
});

test('the dashboard follows the history, and undoes by keyboard', async () => {
  const world = await createWorld({ story: false });
  const { page, verdict, button, go } = await open(world);
  await go('History');
  await expect(verdict).toHaveText('The history is empty.');

  await withStory(world);
  await expect(verdict).toContainText('The latest change created');
  for (let count = 2; count <= 20; count++) await world.patch('resources/server-a', { facts: { cpu: count + 1 } });
  const rows = page.getByRole('region', { name: 'Changes' }).getByRole('button');
  await expect(rows).toHaveCount(20);
  await expect(page.getByRole('region', { name: 'Change 1' })).toContainText('bindery apply');

  await rows.first().focus();
  await page.keyboard.press('ArrowDown');
  await world.patch('resources/server-b', { name: '<img src=x>' });
  await expect(rows).toHaveCount(21);
  await page.keyboard.press('Enter');
  await expect(page.locator('del')).toHaveText('− 19');
  await button('Undo').press('Enter');
  await expect(page.getByRole('alert')).toContainText('later change 20');

  await page.getByRole('link', { name: 'change 20' }).press('Enter');
  await page.getByRole('region', { name: 'Change 20' }).getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(verdict).toHaveText('The latest change undid change 20.');
  await expect(page.locator(':focus')).toContainText('It was undone by change 22');
  expect((await world.get('/v1/resources/server-a')).facts.cpu).toBe(20);
  expect((await world.get('/v1/history')).items[0].door).toBe('dashboard');

  const entry = page.getByLabel('Entry', { exact: true });
  await entry.fill('server-b');
  await expect(verdict).toHaveText('Give a whole key, such as resource:server-b.');
  await entry.fill('resource:server-b');
  await expect(page.getByRole('region', { name: 'Change 21' })).toContainText('<img src=x>');

  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  const locked = await open(world, { locked: true, viewport: { width: 800, height: 800 } });
  await expectAccessible(locked, { '/history?id=21': 'need the token' });
  await expect(locked.button('Undo')).toBeDisabled();
  await expectAccessible(await open(world, { viewport: { width: 800, height: 800 } }), {
    '/history?id=21': '<img src=x>',
  });
});

test('the dashboard pages 2,000 changes, and a change of 2,000 entries', async () => {
  const world = await createWorld({ story: false });
  const { app } = world.server;
  const edit = (count) => ({ list: 'resources', entry: { id: `a${count % 5}`, name: `${count}` }, at: [] });
  inWriteTransaction(app.db, () => {
    for (let count = 1; count < 2000; count++)
      commitCatalogChange(app, () => ({ save: [edit(count)], remove: [] }), {});
  });
  await world.apply({ resources: Array.from({ length: 2000 }, (_, index) => ({ id: `r${1000 + index}` })) });
  const { page, complaints, verdict, button, field, visit } = await open(world);
  await visit('/history');
  await expect(verdict).toHaveText('The latest change created 2,000 entries.');
  await expect(page.locator('main')).toContainText('50 of 2,000 entries');
  await button('Next entries').click();
  await expect(page.locator('summary').first()).toContainText('resource:r1050');
  await button('Next page').click();
  const rows = page.locator('.entries button');
  await expect(rows.first()).toContainText('1950.');
  await expect(rows).toHaveCount(50);

  await field('Entry').fill('resource:r2999');
  await expect(rows).toHaveCount(1);
  await expect(page.locator('summary')).toHaveText([/resource:r2999/]);
  await button('Undo').click();
  await expect(rows).toHaveCount(2);
  expect([(await world.get('/v1/export')).resources.length, complaints]).toEqual([5, []]);
});
