import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { commitAll, gitIn } from '../apps/server/test/home';
import { RULE, syncWorld } from '../apps/server/test/sync-world';
import { vaultWorld } from '../apps/server/test/vault-world';
import { createWorld } from '../apps/server/test/world';
import { clickTwice, expect, expectAccessibleNow, expectFitsPhone, useDashboard } from './dashboard';

const open = useDashboard();

test('undoing a sync names its files, asks first, and happens once', async () => {
  const world = await syncWorld();
  const clineRule = `${world.shop}/.clinerules/bindery.md`;
  await world.sync('cursor');
  await world.sync('cline');
  const { page, complaints, verdict, button, field, visit } = await open(world);
  const dialog = page.getByRole('dialog');
  await visit('/sync');
  await expect(verdict).toHaveText('Everything is up to date.');
  await clickTwice(button('Undo the last sync'), 150);
  await expect(dialog).toContainText('delete .clinerules/bindery.md');
  await expectAccessibleNow(page);
  await clickTwice(button('Undo this sync'), 150);
  await expect(page.locator('.notice')).toContainText('Deleted .clinerules/bindery.md');
  expect([existsSync(clineRule), existsSync(world.path(RULE))]).toEqual([false, true]);

  await field('Cline').check();
  await expect(verdict).toHaveText('2 files would change.');
  await expectFitsPhone(page);
  await button('Undo the last sync').click();
  await expect(dialog).toContainText(/for Cursor.*delete \.cursor\/rules\/bindery\.mdc/);
  // A sync from elsewhere becomes the last one, and the preview follows its files.
  await world.sync('cline');
  await expect(dialog).toContainText('for Cline');
  await expect(button('Undo this sync')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(button('Undo the last sync')).toBeFocused();
  await expect(verdict).toHaveText('Everything is up to date.');
  expect([existsSync(world.path(RULE)), complaints]).toEqual([true, []]);

  await field('Trae').check();
  await expect(verdict).toContainText('would change');
  await page.route('**/v1/sync', async (route) => {
    if (route.request().postDataJSON()?.write) await world.patch('projects/shop', { facts: { test: 'unseen' } });
    await route.continue();
  });
  await button('Write these files').click();
  await expect(page.getByRole('alert')).toContainText('the preview is out of date');
  expect(existsSync(`${world.shop}/.trae`)).toBe(false);
});

test('Prune keeps to the project, and Discard lists what a workspace holds now', async () => {
  const world = await createWorld();
  commitAll(world);
  await world.apply({
    projects: [{ id: 'blog', root: '~/projects/shop/docs' }],
    profiles: [{ id: 'writer' }, { id: 'idler' }, { id: 'late' }],
  });
  const lease = async (profile, project) =>
    (await world.launch({ profile, project, workspace: 'assistant' })).workspace;
  const [used, idle, other] = [
    await lease('coder', 'shop'),
    await lease('idler', 'shop'),
    await lease('writer', 'blog'),
  ];
  writeFileSync(`${used.path}/notes.txt`, 'work');
  const { page, complaints, verdict, button, visit } = await open(world);
  const dialog = page.getByRole('dialog');
  await visit('/workspaces?project=shop');
  await expect(verdict).toHaveText('2 workspaces. 1 more is outside this project.');
  await expectFitsPhone(page);
  await button('Prune').click();
  await expect(dialog.getByLabel('To be removed')).toHaveText(`${idle.branch}, of idler in shop`);
  await expect(dialog.getByLabel('To be kept')).toHaveText(`${used.branch} holds 1 untracked path`);
  const late = await lease('late', 'shop');
  await expect(dialog.getByRole('alert')).toHaveText('This changed while you were reading it.');
  await expect(button('Remove 2 workspaces')).toBeDisabled();
  await button('I have read it again').click();
  await button('Remove 2 workspaces').click();
  await expect(verdict).toContainText('1 workspace.');
  expect([used, idle, late, other].map(({ path }) => existsSync(path))).toEqual([true, false, false, true]);

  await world.ok('POST', '/v1/workspaces/prune', { project: 'shop' });
  await expect(page.locator('tbody')).toContainText('kept 1 untracked path');
  gitIn(world, used.path, 'commit', '--allow-empty', '-m', 'First work');
  await expect(page.locator('tbody')).toContainText('1 untracked path, 1 unmerged commit');
  await button(`Discard ${used.id}`).press('Enter');
  await expect(dialog).toContainText(/First work.*notes\.txt/);
  gitIn(world, used.path, 'commit', '--allow-empty', '-m', 'Second work');
  await expect(dialog).toContainText('Second work');
  await expectAccessibleNow(page);
  await expect(button('Delete for good')).toBeDisabled();
  await button('I have read it again').press('Enter');
  await expect(button('Delete for good')).toBeEnabled();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(verdict).toHaveText('There is no workspace in this project, and 1 outside it.');
  expect([existsSync(used.path), complaints]).toEqual([false, []]);
});

test('Workspaces and Bundles are paged, and their headlines count the whole list', async () => {
  const world = await createWorld();
  commitAll(world);
  const { id } = (await world.launch({ profile: 'coder', workspace: 'assistant' })).workspace;
  const sql = world.server.app.db.$client;
  const columns = sql.pragma('table_info(workspaces)').map(({ name }) => (name === 'id' ? '?' : name));
  const copy = sql.prepare(`INSERT INTO workspaces SELECT ${columns.join()} FROM workspaces WHERE id = ?`);
  for (let count = 0; count < 25; count++) copy.run(`copy-${count}`, id);
  for (let count = 10; count < 31; count++) {
    world.write(`agents/${count}/bundle.toml`, `id = "agent-${count}"`);
    await world.ok('POST', '/v1/bundles', { path: `~/agents/${count}` });
  }
  const { page, complaints, verdict, button, visit } = await open(world);
  await visit('/workspaces');
  await button('Next page').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await expect(verdict).toContainText('26 workspaces');

  await visit('/bundles');
  await button('Next page').click();
  await expect(button(/^Remove agent/)).toHaveCount(1);
  await expect(verdict).toHaveText('21 bundles, 21 ready to launch.');
  await button('First page').click();
  await clickTwice(button('Remove agent-10'));
  await expect(page.getByRole('dialog')).toContainText('~/agents/10 stays as it is');
  renameSync(world.path('agents/10'), world.path('agents/moved'));
  await expect(page.getByRole('dialog')).toContainText('Its entries cannot be read from ~/agents/10 now.');
  await clickTwice(button('Remove the bundle'));
  await expect(verdict).toHaveText('20 bundles, 20 ready to launch.');
  expect([await page.getByRole('dialog').count(), complaints]).toEqual([0, []]);
});

test('an export is previewed with what it leaves out, and a folder is checked for another mode', async () => {
  const world = await createWorld();
  await world.patch('profiles/coder', { mcp: true, persona: 'none' });
  const { page, complaints, button, field, visit } = await open(world);
  const form = page.getByRole('region', { name: 'Export a Profile' });
  await visit('/bundles');
  await field('To a new folder').fill('copy');
  await button('Export').click();
  await expect(form.getByRole('alert')).toContainText('This path is relative');
  await field('To a new folder').fill('~/copy');
  await expect(form.getByRole('alert')).toBeHidden();
  await expect(form).toContainText('coder is a Profile here already');
  await button('Only preview it').click();
  await expect(form).toContainText(/Would write.*bundle\.toml.*"persona" of profile:coder is left out/);
  expect(existsSync(world.path('copy'))).toBe(false);
  await field('To a new folder').press('Enter');
  await expect(form).toContainText(/Wrote.*"mcp" of profile:coder is left out/);

  await field('Its folder').fill('~/copy');
  await button('Only check it').click();
  await expect(page.locator('main')).toContainText('coder is a valid local bundle, and cannot be added here.');
  await expect(page.locator('main')).toContainText('The Profile coder is already declared');
  await field('Check for the mode').selectOption('hosted');
  await expect(page.locator('main')).toContainText('coder is not a valid hosted bundle');
  await expectAccessibleNow(page);
  await field('Project').selectOption('shop');
  await expect(form).not.toContainText('Wrote');
  expect(complaints.filter((complaint) => !complaint.includes('422'))).toEqual([]);
});

test('Search follows the files, and opens a document at the passage, however far in', async () => {
  const world = await vaultWorld();
  const filler = (count) => Array.from({ length: count }, (_, at) => `Paragraph ${at} of plain filler.\n\n`).join('');
  world.write('kb/old.md', 'A wombat lives here.');
  const { page, complaints, button, field, visit } = await open(world);
  const matches = page.getByRole('region', { name: 'Matches' });
  const text = page.getByLabel('the document', { exact: true });
  await visit('/search?q=wombat');
  await expect(matches).toContainText('old.md');
  world.write('kb/old.md', 'Nothing lives here.');
  await expect(matches).toContainText('Nothing matches.');
  world.write('kb/new/deeper/plan.md', '# Wombat plan\n\n## Later\n');
  await expect(matches).toContainText('This file has only headings.');
  world.put('memory/user/first.md', 'The first note, on a wombat.');
  await expect(matches).toContainText('The first note');

  world.write('kb/long.md', `# Long\n\n${filler(201)}A numbat.\n\n${filler(2000)}A bilby.\n\n${filler(2000)}The end.`);
  await field('Words').fill('numbat');
  await expect(matches).toContainText('long.md:405');
  await button('Long').press('Enter');
  await expect(page.locator('mark')).toHaveText('A numbat.');
  await expect(page.locator('mark')).toBeInViewport();
  await expect(text).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button('Long')).toBeFocused();

  await page.setViewportSize({ width: 390, height: 800 });
  await field('Words').fill('bilby');
  await expect(matches).toContainText('A bilby.');
  await button('Long').click();
  await expect(page.locator('mark')).toHaveText('A bilby.');
  await expect(page.locator('mark')).toBeInViewport();
  await expectAccessibleNow(page);
  await button('Read on').click();
  await expect(text).toContainText('The end.');
  await button('Read back').click();
  await expect(page.locator('mark')).toHaveText('A bilby.');
  await button('Read back').click();
  await expect(text).toContainText('Paragraph 1000 of');

  rmSync(world.path('kb/long.md'));
  await expect(text).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('It may have been moved or deleted');
  await button('Close the document').click();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(complaints.filter((complaint) => !complaint.includes('404'))).toEqual([]);
});
