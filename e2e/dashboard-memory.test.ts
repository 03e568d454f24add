import { test } from 'vitest';
import { vaultWorld } from '../apps/server/test/vault-world';
import { clickTwice, expect, expectAccessibleNow, expectFocusWithin, useDashboard } from './dashboard';

const open = useDashboard();

async function openMemory(world) {
  const dashboard = await open(world);
  await dashboard.go('Vault');
  return { ...dashboard, rows: dashboard.page.locator('tbody tr'), notice: dashboard.page.locator('.notice') };
}

test('a double click forgets one note, which comes back with its skill by Undo or from the archive', async () => {
  const world = await vaultWorld();
  await world.note('The cache is cold');
  world.clock.advance(1000);
  const { id } = await world.note('The port is 8080');
  await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'skill', name: 'port', confirm: true });
  const skillStatus = async () => (await world.call('GET', '/v1/skills/port')).status;
  const { page, button, rows, notice, complaints } = await openMemory(world);
  await clickTwice(button(`Forget ${id}`), 400);
  await expect(notice).toContainText('Archived "The port is 8080". skill:port is withdrawn.');
  await expect(rows).toHaveCount(1);
  await expect(rows).toBeFocused();
  expect([(await world.get('/v1/memory')).total, await skillStatus()]).toEqual([1, 404]);
  await button('Undo this').click();
  await expect(rows).toHaveCount(2);
  await expectFocusWithin(page.locator('body'));

  await button(`Forget ${id}`).click();
  await button('Archive').click();
  await button(`Restore ${id}`).click();
  await expect(notice).toContainText('Restored 1 note. skill:port is back.');
  expect([await skillStatus(), complaints]).toEqual([200, []]);
});

test('a correction by keyboard keeps what it does not name, and the old note cannot be promoted', async () => {
  const world = await vaultWorld();
  const kept = { scope: 'agent', class: 'procedure', tags: ['db'], sources: ['https://example.com/a,b'] };
  const { id } = await world.note('The port is 8080', kept);
  await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'core' });
  const { page, verdict, button, field, rows, notice } = await openMemory(world);
  await button(`Correct ${id}`).press('Enter');
  await expect(field('Corrected text')).toBeFocused();
  await field('Corrected text').fill('The port is 9090');
  await page.keyboard.press('Escape');
  await expect(field('Corrected text')).toBeHidden();
  await expect(button(`Correct ${id}`)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field('Corrected text')).toHaveValue('The port is 9090');
  await expectAccessibleNow(page);
  await button('Save the correction').press('Enter');
  await expect(notice).toContainText('Corrected to "The port is 9090".');
  expect((await world.get('/v1/memory?status=promoted')).items).toMatchObject([{ ...kept, supersedes: id }]);
  expect((await world.told()).match(/port is \d+/g)).toEqual(['port is 9090']);
  await expect(rows.filter({ hasText: 'superseded' }).getByRole('button')).toHaveText(['Forget']);

  await button('Archive the outdated…').click();
  await expect(page.getByRole('dialog')).toContainText('The port is 8080 (superseded, coder)');
  await expectAccessibleNow(page);
  await button('Archive 1 note').click();
  await expect(rows).toHaveCount(1);

  await expect(verdict).toHaveText('The warm core has 1 line.');
  const core = (await world.get('/v1/memory/core')).items[0].path.split('vault/')[1];
  world.put(
    core,
    world
      .read(core)
      .replace(/^- .*9090.*$/m, (line) => Array.from({ length: 300 }, (_, at) => `${line} ${at}`).join('\n')),
  );
  await expect(verdict).toContainText('The warm core has 300 lines');
  await expect(verdict).toContainText(`, of which ${(await world.told()).match(/port is/g).length} are sent.`);
});

test('a note takes a class and tags, logs are taken in, and the check follows the files', async () => {
  const world = await vaultWorld();
  world.write('logs/today.md', '- The cache is cold\n');
  const { page, button, field, rows } = await openMemory(world);
  await field('Observation').fill('Migrations go before the deploy');
  await field('Class').selectOption('procedure');
  await page.getByText('Type, tags, expiry and sources').click();
  await field('Tags').fill('db, release');
  await button('Note').click();
  await expect(rows).toContainText(['procedure, project']);

  await page.getByText('Take notes from Markdown logs').click();
  await field('Folder of logs').fill('~/logs');
  await button('Take each list item').click();
  await expect(rows).toHaveCount(2);
  await field('With tag').fill('release');
  await expect(rows).toHaveText([/Migrations go/]);

  await button('Check').click();
  await expect(page.getByText('Every note is in order.')).toBeVisible();
  world.put('memory/project/shop/hot/stray.md', 'Stray');
  await expect(page.locator('.finding')).toContainText('no front matter');
});

test("a named persona's edit goes to its own file, and a shared one's says whom it reaches", async () => {
  const world = await vaultWorld();
  world.put('persona/SOUL.md', 'Be kind.\n');
  await world.apply({ profiles: [{ id: 'captain', extends: 'coder', persona: 'pirate' }] });
  const { page, button, field, visit } = await open(world);
  await visit('/persona');
  await page.getByLabel(/persona\/SOUL.md/).fill('Be brief.');
  await expect(page.getByText(/an edit also reaches .*captain/)).toBeVisible();
  await button('Save').click();
  await button('Undo this').click();
  await expect(page.getByLabel(/persona\/SOUL.md/)).toHaveValue('Be kind.\n');

  await field('Profile').selectOption('captain');
  await page.getByLabel(/pirate\/SOUL.md/).fill('Say arr.');
  await expect(page.getByText('Saving gives this persona a file of its own')).toBeVisible();
  await expectAccessibleNow(page);
  await button('Save').click();
  await expect(page.getByText(/Saved .*pirate\/SOUL.md/)).toBeVisible();
  await expectFocusWithin(page.locator('main'));
  expect(['persona/SOUL.md', 'persona/pirate/SOUL.md'].map(world.read)).toEqual(['Be kind.\n', 'Say arr.\n']);
});

test('a correction outlasts its note being forgotten elsewhere, and a promotion says whom it reaches and when', async () => {
  const world = await vaultWorld();
  const { id } = await world.note('The port is 8080', { tags: ['port', 'listen'] });
  const { page, button, field, notice } = await openMemory(world);
  await button(`Promote ${id}`).click();
  await field('To').selectOption('directive');
  await expect(
    page.getByText('It is added to project:shop. A prompt calls for it by "port" or "listen".'),
  ).toBeVisible();
  await field('Project').focus();
  await field('Project').selectOption('shop');
  await expect(field('To')).toBeHidden();
  await expect(field('Project')).toBeFocused();

  await button(`Correct ${id}`).click();
  await field('Corrected text').fill('The port is 9090');
  await world.ok('POST', `/v1/memory/${id}/forget`);
  await expect(page.getByRole('alert')).toContainText('restore it from the Archive tab');
  await expect(field('Corrected text')).toHaveValue('The port is 9090');
  await expect(button('Save the correction')).toBeDisabled();
  await button('Archive').click();
  await button(`Restore ${id}`).click();
  await button('Save the correction').click();
  await expect(notice).toContainText('Corrected to "The port is 9090".');
});
