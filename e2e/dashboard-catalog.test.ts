import { test } from 'vitest';
import { createWorld } from '../apps/server/test/world';
import { mustRun } from './command';
import { clickTwice, expect, expectAccessibleNow, expectFitsPhone, expectFocusWithin, useDashboard } from './dashboard';

const open = useDashboard();

async function editing(resource, options = {}) {
  const world = await createWorld();
  await world.apply({ resources: [{ id: 'db', ...resource }] });
  const opened = await open(world, options);
  await opened.visit('/catalog?list=resources&id=db');
  const stored = async () => (await world.call('GET', '/v1/resources/db')).body;
  return { ...opened, world, stored };
}

test("an edit keeps the other facts' types, and a fact that someone added meanwhile", async () => {
  const { world, page, button, field, stored } = await editing({
    name: 'Two\nlines',
    facts: { cpu: 2, gpu: true, m: 'x' },
  });
  await field('Facts 3: value').fill('y');
  await field('Display name').press('Control+End');
  await page.keyboard.type('!');
  await button('Save').click();
  await expect.poll(stored).toEqual({ id: 'db', name: 'Two\nlines!', facts: { cpu: 2, gpu: true, m: 'y' } });

  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await field('Facts 1: value').fill('4');
  await world.patch('resources/db', { facts: { disk: 40, cpu: 8 } });
  await expect(field('Facts 4: name')).toHaveValue('disk');
  await expect(page.getByRole('alert')).toContainText('facts.cpu became 8. Yours replaces that.');
  await expectAccessibleNow(page);
  await button('Keep my changes').click();
  await expectFocusWithin(page.locator('main'));
  await button('Save').click();
  await expect.poll(async () => (await stored()).facts).toEqual({ cpu: 4, gpu: true, m: 'y', disk: 40 });
  await button('Undo this').click();
  await expect.poll(async () => (await stored()).facts).toEqual({ cpu: 8, gpu: true, m: 'y', disk: 40 });
});

test('an entry that was deleted under its form is restored whole, or not at all', async () => {
  const whole = { ssh: 'server-a', facts: { cpu: 2 } };
  const { world, page, button, field, stored } = await editing(whole);
  await field('Purpose').fill('Mine');
  await world.ok('DELETE', '/v1/resources/db');
  await expect(page.getByRole('alert')).toContainText('deleted elsewhere');
  const answered = page.waitForResponse('**/v1/resources/db');
  await button('Save').click();
  expect((await answered).status()).toBe(412);
  expect(await stored()).toMatchObject({ status: 404 });
  await page.reload();
  await button('Restore it with my changes').click();
  await expect.poll(stored).toEqual({ id: 'db', purpose: 'Mine', ...whole });
});

test('a half-typed number or date stays as typed, and is never saved as an empty field', async () => {
  const { world, page, button, field, stored, visit } = await editing({
    lastVerified: '2026-11-05',
    staleAfterDays: 9,
  });
  await field('Last verified').pressSequentially('03');
  await expect(field('Last verified')).toHaveValue(/^2026-(03-05|11-03)$/);
  await field('Stale after (days)').press('End');
  await page.keyboard.type('e');
  await button('Save').click();
  await expect(field('Stale after (days)')).toBeFocused();
  expect(await stored()).toEqual({ id: 'db', lastVerified: '2026-11-05', staleAfterDays: 9 });

  await world.patch('instructions/conventions', { priority: 1 });
  await visit('/catalog?list=instructions&id=conventions');
  await field('Priority').press('Control+a');
  await page.keyboard.type('-5');
  await button('Save').click();
  await expect.poll(async () => (await world.get('/v1/instructions/conventions')).priority).toBe(-5);
});

test('the bar says when its change was undone elsewhere', async () => {
  const { world, page, button, field } = await editing({});
  await field('Purpose').fill('Mine');
  await button('Save').click();
  await expect(button('Undo this')).toBeVisible();
  await world.ok('POST', '/v1/history/latest/undo');
  await expect(page.getByText('Undone: Updated resource:db.')).toBeVisible();
  await expect(button('Undo this')).toBeHidden();
});

test('a mistake in one field does not make the form claim to replace a change to another', async () => {
  const { world, page, field } = await editing({ purpose: 'Old' });
  await field('Purpose').fill('Mine');
  await field('Waivers').fill('[{');
  await world.patch('resources/db', { purpose: 'Theirs', ssh: 'server-b' });
  await expect(page.getByText(/^purpose became/)).toHaveText('purpose became "Theirs". Yours replaces that.');
  await expect(page.getByText(/^ssh became/)).toHaveText('ssh became "server-b".');
});

test('Catalog and Freshness name a live file that cannot be used', async () => {
  const world = await createWorld();
  world.write('.config/bindery/catalog.yaml', 'version: 1\nresources: [{ id: live');
  world.write('projects/shop/.bindery.yaml', 'version: 1\nproject: [');
  const { page, go, visit } = await open(world);
  const notes = page.getByText('cannot be used, so its entries are left out here');
  await visit('/catalog?list=resources&id=live');
  await expect(notes).toContainText(['~/.config/bindery/catalog.yaml', '~/projects/shop/.bindery.yaml']);
  await expect(page.getByRole('alert')).toContainText('or be in ~/.config/bindery/catalog.yaml');
  await go('Freshness');
  await expect(notes).toHaveCount(2);
  world.write('.config/bindery/catalog.yaml', 'version: 1');
  await expect(notes).toHaveCount(1);
  await page.getByRole('link', { name: 'The Overview' }).click();
  await expect(page.getByText('.bindery.yaml is not used')).toBeVisible();
});

test('the question before a deletion says that the entry is in use, and Freshness that nobody has confirmed it', async () => {
  const { world, page, button, go } = await editing({});
  await world.patch('projects/shop', { bindings: { data: 'db' } });
  await button('Delete').click();
  await expect(page.getByRole('dialog')).toContainText('still used by 1 other entry or overlay, such as project:shop');
  await button('Cancel').click();
  await go('Freshness');
  await expect(page.getByRole('rowheader', { name: 'resource:db' })).toContainText('for a person to confirm');
});

test('deleting takes a deliberate second step, which shows the entry as it is now', async () => {
  const { world, page, button, stored } = await editing({ purpose: 'Old' });
  await clickTwice(button('Delete'));
  await world.patch('resources/db', { purpose: 'New' });
  await expect(page.getByRole('dialog')).toContainText('"purpose": "New"');
  await expectAccessibleNow(page);
  await page.keyboard.press('Escape');
  await expect(button('Delete')).toBeFocused();
  await button('Delete').dblclick();
  await button('Really delete db').click();
  await expect.poll(stored).toMatchObject({ status: 404 });
  await expect(button('Delete')).toBeHidden();
  await expectFocusWithin(page.locator('main'));
  await button('Undo this').click();
  await expect.poll(stored).toEqual({ id: 'db', purpose: 'New' });
});

test('an error is scrolled to and focused, and on a phone the editor is in sight at full width', async () => {
  const { page, button, field, visit } = await editing({}, { viewport: { width: 1280, height: 720 } });
  await button('New resource').click();
  await field('Id').fill('server-a');
  await page.keyboard.press('Tab');
  await field('Waivers').scrollIntoViewIfNeeded();
  await button('Create').click();
  await expect(field('Id')).toBeFocused();
  await expect(page.getByText('An entry with this id exists already.')).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 800 });
  await visit('/catalog?list=projects');
  await button(/^shop/).click();
  await expect(field('Folder')).toBeInViewport();
  expect((await page.getByLabel('Editor').boundingBox()).width).toBeGreaterThan(340);
  await expectFitsPhone(page);
  for (const link of await page.getByRole('navigation', { name: 'Pages' }).getByRole('link').all())
    await expect(link).toBeInViewport({ ratio: 1 });
});

test('apply names the fields that it drops, in a dry run too', async () => {
  const world = await createWorld();
  await world.apply({ resources: [{ id: 'a', ssh: 'alpha', facts: { ram: 2 } }] });
  const input = 'version: 1\nresources: [{id: a, purpose: x}]';
  for (const flags of [['--dry-run'], []])
    expect(await mustRun(world, ['apply', '-', ...flags], { input })).toMatch(/~ +resource:a drops facts, ssh\n/);
});
