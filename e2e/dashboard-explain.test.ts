import { test } from 'vitest';
import { createWorld } from '../apps/server/test/world';
import { expect, expectAccessible, expectFitsPhone, useDashboard } from './dashboard';
import { realWorld } from './real';

const open = useDashboard();
const addOverlay = (world, fields) => world.ok('POST', '/v1/overlays', { project: 'shop', ...fields });
const numbered = (count, more = {}) =>
  Array.from({ length: count }, (_, index) => ({ id: `r${String(index).padStart(2, '0')}`, ...more }));

test('the headline follows an overlay and the Profile', async () => {
  const world = await createWorld();
  const { page, complaints, verdict, button, field, visit } = await open(world);
  await visit('/explain');
  await expect(verdict).toContainText('coder on Claude Code gets 10 items');
  await field('Note').fill('The staging server is frozen. '.repeat(20));
  await button('Add overlay').click();
  await expect(verdict).toContainText('coder on Claude Code gets 11 items');
  await page.getByRole('combobox', { name: 'Profile' }).selectOption('reviewer');
  await expect(verdict).toContainText('reviewer on Codex gets');
  expect(complaints).toEqual([]);
});

test("a probe's verdict clears when a file that the harness loads is changed or added", async () => {
  const world = await realWorld();
  const { page, button, visit } = await open(world);
  const agrees = page.getByText('The request agrees with this page.');
  await visit('/explain');
  for (const file of ['CLAUDE.md', 'CLAUDE.local.md']) {
    await button('Probe…').click();
    await button('Run the probe').click();
    await expect(agrees).toBeVisible();
    world.write(`projects/shop/${file}`, `New words in ${file}`);
    await expect(page.getByText('What the model gets has changed since the last probe.')).toBeVisible();
    await expect(agrees).toBeHidden();
  }
});

test('the graph shows the overlay in force, not a later one that has expired', async () => {
  const world = await createWorld();
  await addOverlay(world, { ttl: '1h', facts: { test: 'vitest' }, bindings: { staging: 'server-b' } });
  world.clock.advance(1000);
  await addOverlay(world, { ttl: '2s', facts: { test: 'jest' }, bindings: { staging: 'server-a' } });
  world.clock.advance(3000);
  const { button, visit } = await open(world);
  await visit('/explain');
  const inForce = (row) => button(row).locator('.node[data-column=Session]:not(.lost)');
  await expect(inForce(/^fact test/)).toHaveText('set to vitest');
  await expect(inForce(/^binding staging/)).toHaveText('bound to server-b');
});

test('an entry that the View only counts is found by the search and by a link', async () => {
  const world = await createWorld();
  await world.apply({ resources: numbered(70) });
  const { page, complaints, button, field, visit } = await open(world);
  await visit('/explain?tab=table');
  await expect(page.getByText('Also omitted: 21 more entries')).toBeVisible();
  await field('Search').fill('r65');
  await expect(button(/r65/)).toContainText('omitted');
  await expect(page.getByText('Also omitted: 20 more entries')).toBeVisible();

  await visit('/explain?item=resource:r65');
  await expect(page.getByLabel('Cascade')).toContainText(/r65.*not bound by this project/s);
  expect(complaints).toEqual([]);
});

test('a group in the graph shows its worst problem, and says so in words', async () => {
  const world = await createWorld();
  await world.apply({
    resources: [...numbered(45, { lastVerified: '2020-01-01' }), { id: 'zz' }],
    profiles: [{ id: 'coder', include: ['resource:*'] }],
  });
  const { page, button, visit } = await open(world);
  await page.route('**/v1/explain?*', async (route) => {
    const view = await (await route.fetch()).json();
    view.diagnostics.unshift({ ...view.diagnostics[0], severity: 'error', item: 'resource:zz' });
    await route.fulfill({ json: view });
  });
  await visit('/explain?tab=graph');
  await expect(button(/^resource 48 always.*with an error$/).locator('.flag.error')).toBeVisible();
});

test('on a phone the graph and the table show whole names, and every tab fits', async () => {
  const world = await createWorld();
  await addOverlay(world, { ttl: '1h', notes: ['Frozen until Monday'], bindings: { gateway: 'server-b' } });
  const opened = await open(world, { viewport: { width: 390, height: 800 } });
  const { page, button } = opened;
  const cutNames = (names) =>
    page.$$eval(names, (boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2)
        .map((box) => box.textContent),
    );
  for (const [path, names] of [
    ['/explain?tab=graph', '.graph-row .text'],
    ['/explain?tab=table&item=resource:server-a', 'button.item-row > span:first-child'],
  ]) {
    await expectAccessible(opened, { [path]: 'server-a-limits' });
    await expect(page.locator(names).filter({ hasText: 'server-a-limits' })).toBeVisible();
    expect(await cutNames(names)).toEqual([]);
    await expectFitsPhone(page);
  }
  for (const [tab, text] of [
    ['Budget', 'in every request'],
    ['Text and command', '# Context from Bindery'],
    ['Native files', 'AGENTS.md'],
  ]) {
    await button(tab).press('Enter');
    await expect(page.locator('.panels > .card').last()).toContainText(text);
    await expectFitsPhone(page);
  }
});
