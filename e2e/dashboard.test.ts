import { existsSync, readFileSync, rmSync } from 'node:fs';
import { test } from 'vitest';
import { createWorld, serveInProcess } from '../apps/server/test/world';
import { expect, expectAccessible, expectFocusWithin, useDashboard } from './dashboard';
import { realWorld, textOf } from './real';

const open = useDashboard();

test('the story, by clicks alone', async () => {
  const world = await realWorld();
  const { page, complaints, verdict, button, field, go } = await open(world);
  await expect(verdict).toHaveText('shop is ready to launch.');

  await go('Catalog');
  await button('New resource').click();
  await field('Id').fill('orders-db');
  await field('Purpose').fill('订单数据库');
  await button('Add to Facts').click();
  await field('Facts 1: name').fill('engine');
  await field('Facts 1: value').fill('postgres');
  await button('Create').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await go('Overview');
  await field('Role').fill('database');
  await field('Resource').fill('orders-db');
  await button('Bind').click();
  await page.getByRole('link', { name: 'orders-db' }).click();
  await expect(page.getByLabel('Cascade')).toContainText(
    /bound as database.*project:shop.*declared.*engine: postgres/s,
  );
  await expect(page.locator('.graph-row.lit')).toHaveCount(2);
  await expect(button(/^resource server-b: omitted/)).toContainText('not bound by this project');

  await go('Diff');
  await expect(verdict).toContainText('1 added, 2 removed, 0 changed');
  await expect(page.getByText('profile:reviewer excludes tag:deploy').first()).toBeVisible();

  let answer;
  world.script.push(
    { tool: 'Read', input: { file_path: world.path('kb/oom.md') } },
    () => new Promise((resolve) => (answer = resolve)),
  );
  await go('Launches');
  await button('New launch').click();
  await field('Prompt').fill('Where is the database?');
  await expect(field('the bindery command')).toHaveText("bindery run coder --project shop -p 'Where is the database?'");
  await button('Launch').click();
  await expect(page.getByRole('log')).toContainText('kb/oom.md');
  await expect(verdict).toHaveText('coder in shop is running.');
  await expectFocusWithin(page.locator('body'));
  await expect.poll(() => answer).toBeDefined();
  answer({ text: 'On orders-db.' });
  await expect(page.getByRole('log')).toContainText('On orders-db.');
  await expect(verdict).toHaveText('coder in shop succeeded.');
  expect(textOf(world.requests[0])).toContain('database is orders-db');

  world.script.push(() => new Promise(() => undefined));
  await button('Resume…').click();
  await field('Prompt').fill('And staging?');
  await button('Resume').click();
  await expect.poll(() => world.requests.length).toBe(3);
  await button('Cancel').click();
  await expect(verdict).toHaveText('coder in shop was cancelled.');
  await expectFocusWithin(page.locator('main'));

  await go('Freshness');
  await expect(verdict).toContainText('Nothing is missing or stale');
  rmSync(`${world.shop}/docs`, { recursive: true });
  await expect(verdict).toContainText('1 missing');
  await button('Mark verified: orders-db').click();
  await expect(page.getByText('A person confirmed it on 2026-12-25.')).toBeVisible();

  await go('Launches');
  await page
    .getByRole('row', { name: /succeeded/ })
    .getByRole('link')
    .first()
    .click();
  await button('Text and command').click();
  await expect(field('the text from Bindery')).toContainText("This project's documentation");
  await page.getByRole('link', { name: 'Compare with now' }).click();
  await expect(verdict).toContainText('0 added, 1 removed, 1 changed');
  expect(complaints).toEqual([]);
});

test('an empty store shows what the harnesses load, and guides a first binding', async () => {
  const world = await createWorld({ story: false });
  world.server.app.machine.cwd = world.shop;
  const { page, complaints, verdict, button, field } = await open(world);
  await expect(page.getByRole('row', { name: /^AGENTS.md/ })).toContainText(/shadowed.*loaded.*loaded/s);
  await field('Resource').fill('server-a');
  await button('Bind and explain').click();
  await expect(verdict).toContainText('coder on Claude Code gets 2 items');
  expect((await world.get('/v1/bindings')).items).toEqual([{ project: 'shop', role: 'staging', resource: 'server-a' }]);
  expect(complaints).toEqual([]);
});

test("onboarding imports what is picked, approves a repository's file, and shows its entries as read-only", async () => {
  const world = await createWorld({ story: false });
  world.server.app.machine.cwd = world.shop;
  const { page, complaints, verdict, button, field, visit } = await open(world);
  await button('Preview an import').click();
  const effectOnCodex = page.getByRole('region', { name: 'What changes in this folder' }).getByText(/^Codex \d/);
  await expect(effectOnCodex).toContainText(/\d+ → \d+ tokens \(\+\d+\): gains 1 knowledge folder/);
  await page.getByRole('checkbox', { name: /^Give every harness/ }).check();
  await expect(effectOnCodex).toContainText('gains 1 instruction, 1 knowledge folder');
  await page.getByRole('checkbox', { name: /^Give every harness/ }).uncheck();
  await page.getByRole('checkbox', { name: /^resource:server-b/ }).uncheck();
  await button('Import 4 references').click();
  await expect(verdict).toHaveText('shop is ready to launch.');
  await expect(page.getByText(/^Imported 4 references: 1 resource, .* History lists them/)).toBeVisible();
  expect((await world.get('/v1/resources')).items).toMatchObject([{ id: 'server-a' }]);

  world.write('projects/shop/.bindery.yaml', 'version: 1\ntools: [{id: helper, cli: git}]');
  await expect(page.getByText('{"cli":"git"}')).toBeVisible();
  await button('Allow all of this').click();
  await expect(verdict).toHaveText('shop is ready to launch.');
  await expectFocusWithin(page.locator('body'));
  await button('Withdraw the approval').click();
  await expect(button('Allow all of this')).toBeVisible();
  await button('Undo this').click();
  await expect(verdict).toHaveText('shop is ready to launch.');
  await visit('/catalog?list=tools&id=helper');
  await expect(page.getByLabel('Editor')).toContainText(
    'Read-only. This entry comes from ~/projects/shop/.bindery.yaml:2',
  );
  await expect(field('Command')).toBeDisabled();
  expect(complaints).toEqual([]);
});

test('an overlay strikes the old value through and counts down, a file edit keeps the selection, and a probe agrees', async () => {
  const world = await realWorld();
  const { page, complaints, button, field, visit } = await open(world);
  await visit('/explain?item=binding:staging');
  await field('Change').selectOption('binding');
  await field('Role').fill('staging');
  await field('Resource').fill('server-b');
  await button('Add overlay').click();
  await expect(page.getByLabel('Cascade').locator('del')).toHaveText('bound to server-a');
  await expect(page.getByRole('timer')).toHaveText('1h 59m left');
  await button('End now').click();

  const row = button(/^instruction conventions/);
  await row.focus();
  await page.keyboard.press('Enter');
  const headline = page.getByRole('heading', { level: 1 });
  const before = await headline.innerText();
  world.write('notes/conventions.md', 'Edited on disk');
  await expect(headline).not.toHaveText(before);
  await expect(page.getByLabel('Cascade')).toContainText('Edited on disk');
  await expect(row).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(button(/^instruction server-a-deploy/)).toBeFocused();

  await button('Probe…').click();
  await expect(page.getByText('~/.claude.json')).toBeVisible();
  await button('Run the probe').click();
  await expect(page.getByText('The request agrees with this page.')).toBeVisible();
  expect(complaints).toEqual([]);
});

test('the editor shows field errors, previews a Profile, catches a conflict and loses no input', async () => {
  const world = await createWorld();
  const { page, button, field, visit } = await open(world);
  await visit('/catalog?list=resources&id=server-a');
  await expect(page.getByLabel('Editor')).toContainText('Used byproject:shop');
  await field('Purpose').fill('PASSWORD=hunter22');
  await button('Save').click();
  await expect(field('Purpose')).toHaveAccessibleDescription(/seems to hold a secret/);

  await field('Purpose').fill('Mine');
  await world.patch('resources/server-a', { name: 'Theirs' });
  await page.reload();
  await expect(field('Purpose')).toHaveValue('Mine');
  await button('Save').click();
  await expect(page.getByRole('alert')).toContainText('changed elsewhere');
  await button('Keep my changes').click();
  await button('Save').click();
  await expect
    .poll(() => world.get('/v1/resources/server-a'))
    .toMatchObject({ name: 'Theirs', purpose: 'Mine', facts: { cpu: 2 } });
  await button('Delete').click();
  await button('Really delete server-a').click();
  await expect(page.getByRole('alert')).toContainText('is used by project:shop');

  await visit('/catalog?list=profiles&id=coder');
  await field('Exclude').fill('tool:*');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Effect of this Profile')).toContainText('0 added, 2 removed');
  expect((await world.get('/v1/profiles/coder')).exclude).toBeUndefined();
  await button('Remove tool:*').press('Enter');
  await page.keyboard.press('Tab');
  await expect(field('Exclude')).toBeFocused();
  await field('Exclude').fill('tool:docs');
  await page.keyboard.press('Enter');
  await button(/^Discard/).press('Enter');
  await expect(button('Remove tool:docs')).toBeHidden();
  await expectFocusWithin(page.locator('main'));
});

test.each([
  ['instructions', { Text: 'Be brief.', Priority: '2' }, { text: 'Be brief.', priority: 2 }],
  ['knowledge', { Path: '~/kb' }, { path: '~/kb' }],
  ['skills', { Folder: '~/skill' }, { path: '~/skill' }],
  ['tools', { Command: 'node', Arguments: 'a b\nc' }, { mcp: { command: 'node', args: ['a b', 'c'] } }],
  ['projects', { Folder: '~/kb', Tools: 'docs' }, { root: '~/kb', tools: ['docs'] }],
  ['profiles', { 'Native settings': '{"claude": {"model": "m"}}' }, { native: { claude: { model: 'm' } } }],
])('%s are created and deleted in their form', async (list, typed, stored) => {
  const world = await createWorld();
  const { page, button, field, visit } = await open(world);
  await visit(`/catalog?list=${list}&new=1`);
  for (const [name, text] of Object.entries({ ...typed, Id: '新 entry' })) await field(name).fill(text);
  await button('Create').click();
  await button('Delete').click();
  expect(await world.get(`/v1/${list}/新 entry`)).toEqual({ id: '新 entry', ...stored });
  await button(/^Really delete/).click();
  await expect(page.getByLabel('Entries')).not.toContainText('新 entry');
});

test('without the token it is read-only, and it outlives a stopped server', async () => {
  const world = await createWorld();
  const { page, verdict, button, go } = await open(world, { locked: true });
  await expect(page.getByText('Read-only.')).toBeVisible();
  await expect(button('Bind')).toBeDisabled();
  await go('Explain');
  await button(/^instruction conventions/).click();
  await expect(page.getByLabel('Cascade')).toContainText('needs the token');

  await world.close();
  await expect(page.getByText('The server has stopped.')).toBeVisible();
  await expect(verdict).toContainText('10 items');
  const again = await serveInProcess(world, { port: world.server.port });
  await expect(page.getByText('The server has stopped.')).toBeHidden();
  expect(await page.content()).not.toContain(again.token);
});

test('a new launch is announced without moving a row, and a large View is a searchable table', async () => {
  const world = await createWorld();
  await world.launch({ profile: 'coder' });
  const { page, button, field, go, complaints } = await open(world);
  await go('Launches');
  await expect(page.getByRole('row', { name: /succeeded/ })).toBeVisible();
  await world.launch({ profile: 'coder', prompt: 'crash' });
  await expect(button('Show 1 new launch')).toBeVisible();
  await expect(page.getByRole('row', { name: /failed/ })).toBeHidden();

  await world.apply({
    resources: Array.from({ length: 2000 }, (_, index) => ({ id: `host-${index}` })),
    profiles: [{ id: 'coder', include: ['resource:*'] }],
  });
  await go('Explain');
  await expect(page.getByText('2,013 rows')).toBeVisible();
  expect(await page.locator('.item-row').count()).toBeLessThan(60);
  await field('Search').fill('host-1999');
  await button(/host-1999/).click();
  await button('Graph').click();
  await expect(page.locator('.graph-row')).toHaveCount(1);
  await button('Close').click();
  await expect(button(/^resource 2,002 always/)).toBeVisible();
  expect(complaints).toEqual([]);
});

test('sync previews, writes and undoes', async () => {
  const world = await createWorld();
  const rule = `${world.shop}/.cursor/rules/bindery.mdc`;
  const { complaints, verdict, button, field, go } = await open(world);
  await go('Reuse');
  await go('Sync');
  await field('Cursor').check();
  await expect(verdict).toHaveText('2 files would change.');
  expect(existsSync(rule)).toBe(false);
  await button('Write these files').click();
  await expect(verdict).toHaveText('Everything is up to date.');
  expect(readFileSync(rule, 'utf8')).toContain('staging is server-a');
  await button('Undo the last sync').click();
  await button('Undo this sync').click();
  await expect(verdict).toHaveText('2 files would change.');
  expect(existsSync(rule)).toBe(false);

  world.write('projects/shop/.trae/rules/bindery.md', 'Mine.');
  await field('Trae').check();
  await expect(verdict).toHaveText('Nothing can be written, because of 1 file.');
  await expect(button('Write these files')).toHaveCount(0);
  expect(complaints).toEqual([]);
});

test('every page passes axe at 800 px in both themes, and shows markup as text', async () => {
  const world = await realWorld();
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  await world.patch('resources/server-a', {
    purpose: `${markup} ${'预发布服务器'.repeat(30)}`,
    lastVerified: '2020-01-01',
  });
  await world.apply({ knowledge: [{ id: 'long', path: `~/${'very-long-folder-name/'.repeat(12)}`, global: true }] });
  world.write('projects/shop/CLAUDE.md', markup);
  world.script.push({ text: markup });
  const { id } = await world.launch({ profile: 'coder' });
  const opened = await open(world, { viewport: { width: 800, height: 700 } });

  const pages = {
    '/': 'Needs attention',
    '/explain?item=resource:server-a': markup,
    '/explain?tab=table': 'rows',
    '/explain?tab=budget': 'in every request',
    '/explain?tab=text': markup,
    '/explain?tab=native': 'OpenCode',
    '/diff': 'unchanged',
    '/diff?tab=text': 'unchanged lines',
    '/freshness': 'very-long',
    '/launches?new=1': 'will get',
    [`/launches/${id}`]: markup,
    '/sync?hosts=cursor,trae': markup,
    '/catalog?list=resources&id=server-a': 'Saved',
    '/catalog?list=projects&id=shop': 'Saved',
  };
  await expectAccessible(opened, pages);
});
