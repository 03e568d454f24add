import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { vaultWorld } from '../apps/server/test/vault-world';
import { createWorld } from '../apps/server/test/world';
import { expect, expectAccessible, useDashboard } from './dashboard';
import { BIN, realWorld } from './real';

const open = useDashboard();

test('a launch builds a base and leases a workspace, and both are managed from their pages', async () => {
  const world = await realWorld();
  const { page, complaints, verdict, button, field, go, visit } = await open(world);
  await visit('/launches?new=1');
  await field('Base').selectOption('default');
  await field('Workspace').selectOption('assistant');
  await field('Prompt').fill('hi');
  await button('Launch').click();
  await expect(verdict).toHaveText('coder in shop succeeded.');
  await expect(page.locator('main')).toContainText('built because it is new on this machine');

  await go('Reuse');
  await expect(field('Harness').getByRole('option')).toHaveText(["The Profile's", 'Claude Code', 'Codex', 'OpenCode']);
  await world.patch('resources/server-a', { purpose: 'Changed' });
  await expect(verdict).toHaveText('1 base, 1 out of date.');
  await button('Warm up default again').click();
  await expect(page.locator('tbody .badge')).toHaveText('fresh');

  await go('Workspaces');
  const [{ id, path }] = (await world.get('/v1/workspaces')).items;
  writeFileSync(`${path}/work.txt`, 'work');
  await button(`Discard ${id}`).click();
  await expect(page.getByRole('dialog')).toContainText('1 untracked path');
  await button('Delete for good').click();
  await expect(verdict).toHaveText('There is no workspace.');
  expect([existsSync(path), complaints]).toEqual([false, []]);
});

test('a bundle is exported, added and approved', async () => {
  const world = await createWorld();
  const { complaints, verdict, button, field, visit } = await open(world);
  await visit('/bundles');
  await field('As').fill('copy');
  await field('To a new folder').fill('~/copy');
  await button('Export').click();
  await field('Its folder').fill('~/copy');
  await button('Add').click();
  await expect(verdict).toHaveText('1 bundle, 0 ready to launch.');
  await expect(button('Allow all of this')).toBeEnabled();
  world.write('copy/mcp.json', readFileSync(world.path('copy/mcp.json'), 'utf8').replace('tiny-mcp', 'other-mcp'));
  await expect(button('Allow all of this')).toBeDisabled();
  await button('I have read it again').click();
  await button('Allow all of this').click();
  await expect(verdict).toHaveText('1 bundle, 1 ready to launch.');
  expect(complaints).toEqual([]);
});

test('memory, the persona, search and a task, by clicks alone', async () => {
  const world = await vaultWorld();
  const { page, verdict, button, field, go } = await open(world);
  await go('Vault');
  for (const count of [1, 2]) {
    await field('Observation').fill('To release, first tag, then ship');
    await button('Note').click();
    await expect(page.locator('tbody tr')).toHaveCount(count);
  }
  world.put('memory/user/stray.md', 'Stray');
  await button('Check').click();
  await expect(page.locator('.finding')).toContainText('no front matter');
  await button('Reflect').click();
  await expect(verdict).toHaveText('The warm core has 1 line.');
  await button('Make it a skill…').click();
  await field('Name').fill('release');
  await expect(page.locator('pre')).toContainText('name: release');
  await button('Confirm').click();
  await expect(button('Make it a skill…')).toBeHidden();

  await go('Persona');
  await page.getByLabel(/SOUL.md/).fill('Be kind.');
  await button('Save').click();
  await expect(verdict).toContainText('The persona costs');
  await go('Routing');
  await field('The task').fill('Cut a release');
  await expect(verdict).toHaveText('This prompt brings in 1 item.');
  await go('Search');
  await field('Words').fill('部署');
  await page.locator('.line button').first().click();
  await expect(page.locator('pre')).toContainText('部署');

  await go('Tasks');
  await field('Goal').fill('Add refunds');
  await field('Acceptance criteria').fill('Tests pass');
  await button('Add the task').click();
  await button('Complete').click();
  await expect(page.getByRole('alert')).toContainText('has no evidence');
  await field('Record').selectOption('1');
  await field('Text').fill('41 passed');
  await button('Save').click();
  await expect(page.locator('.criteria')).toContainText('41 passed');
  await button('Complete').click();
  await expect(verdict).toHaveText('0 tasks are open.');
});

test("the modules' pages pass axe at 800 px in both themes, and show markup as text", async () => {
  const world = await vaultWorld({ bin: BIN });
  const markup = '<img src=x onerror=alert(1)> quokka';
  world.write('agent/bundle.toml', `id = "agent"\nname = "${markup}"`);
  world.write('agent/mcp.json', { mcpServers: { wiki: { command: markup } } });
  world.write('agent/policies/approval.json', { default: 'ask', deny: [markup] });
  world.put('persona/SOUL.md', markup);
  world.put('memory/user/core.md', `- ${markup}`);
  await world.note(markup);
  await world.ok('POST', '/v1/bundles', { path: '~/agent' });
  await world.ok('POST', '/v1/tasks', { goal: markup, criteria: [markup] });
  await world.launch({ profile: 'coder', base: 'default', workspace: 'assistant' });
  await expectAccessible(await open(world, { viewport: { width: 800, height: 700 } }), {
    '/': 'needs your approval',
    '/bases': 'managed',
    '/bundles': 'runs a command',
    '/explain?profile=agent': 'not enforced',
    '/workspaces': 'leased',
    '/memory': markup,
    '/persona': 'SOUL.md',
    '/search?q=quokka': markup,
    '/route?text=quokka': 'search finds',
    '/tasks': markup,
  });
});
