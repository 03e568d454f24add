import { renameSync, rmSync } from 'node:fs';
import { test } from 'vitest';
import { commitAll } from '../apps/server/test/home';
import { vaultWorld } from '../apps/server/test/vault-world';
import { createWorld } from '../apps/server/test/world';
import { mustRun } from './command';
import { expect, expectAccessible, expectFitsPhone, useDashboard } from './dashboard';

const open = useDashboard();

const groupOf = (page, key) => page.locator('.group', { hasText: key });
const changeOf = (page, name) => page.locator('.change', { hasText: name });
const launchAgainstNow = ({ id }) => `/diff?a=launch:${id}&b=now`;

test('each difference between Profiles or harnesses stands under its true cause', async () => {
  const world = await vaultWorld();
  world.put('persona/SOUL.md', 'Be brief.');
  await world.apply({
    instructions: [{ id: 'house', path: 'project:CLAUDE.md', global: true }],
    profiles: [{ id: 'child', extends: 'coder', persona: 'none', mcp: true, workspace: 'thread', base: 'default' }],
  });
  const { page, verdict, visit, field, complaints } = await open(world);
  await visit('/diff?a=coder&b=child');
  await expect(verdict).toContainText('1 added, 1 removed, 0 changed, 4 settings differ');
  await expect(groupOf(page, 'instruction:persona/soul').locator('summary')).toContainText(/^Profile .*persona/);
  await expect(groupOf(page, 'tool:bindery').locator('summary')).toContainText(/^Profile .*mcp/);
  await expect(page.getByRole('row', { name: /^workspace/ })).toHaveText(/unset.*thread.*Profile/);
  await expect(page.getByRole('row', { name: /^base/ })).toHaveText(/unset.*default.*Profile/);

  await field('To').selectOption('coder@codex');
  await expect(groupOf(page, 'instruction:house').locator('summary')).toContainText(/^Harness .*loads it by itself/);

  rmSync(world.path('projects/shop/CLAUDE.md'));
  world.write('projects/shop/AGENTS.md', 'A rule of the house.\n'.repeat(3400));
  await field('From').selectOption('coder@opencode');
  const cut = changeOf(page, 'truncated');
  await expect(cut).toContainText(/AGENTS\.md\s+Harness.*coder@codex: truncated/);
  await expect(cut).not.toContainText('edited');
  expect(complaints).toEqual([]);
});

test('Compare with now follows edits with their old and new values, by keyboard and on a phone', async () => {
  const world = await createWorld();
  const launch = await world.launch({ profile: 'coder' });
  const dashboard = await open(world);
  const { page, verdict, visit } = dashboard;
  await visit(`/launches/${launch.id}`);
  await page.getByRole('link', { name: 'Compare with now' }).click();
  await expect(verdict).toContainText('0 added, 0 removed, 0 changed');

  world.write('projects/shop/src/CLAUDE.md', 'Use tabs.');
  await world.patch('tools/docs', { mcp: { args: ['other'] } });
  await world.patch('instructions/server-a-limits', { text: 'Keep it small.' });
  await world.patch('projects/shop', { facts: { test: 'vitest' } });
  await world.patch('profiles/coder', { model: 'large' });
  await expect(verdict).toContainText('1 added, 0 removed, 3 changed, 1 setting differs');
  await expect(changeOf(page, 'src/CLAUDE.md')).toContainText(/^added .*now: lazy/);
  await expect(changeOf(page, 'tool:docs').getByRole('deletion')).toHaveText('["docs"]');
  await expect(changeOf(page, 'tool:docs').getByRole('insertion')).toHaveText('["other"]');

  const text = await mustRun(world, ['diff', `launch:${launch.id}`, 'now']);
  expect(text).toMatch(/text: Do not run large models.* → Keep it small\./);
  expect(text).toContain('value: pytest → vitest');

  const focused = page.locator(':focus');
  await page.keyboard.press('j');
  await expect(focused).toContainText('model');
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await expect(changeOf(page, 'instruction:server-a-limits')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(changeOf(page, 'instruction:server-a-limits')).toBeVisible();
  await page.keyboard.press('j');
  await expect(focused).toContainText('Keep it small.');
  await world.patch('instructions/server-a-limits', { text: 'Keep it tiny.' });
  await expect(focused).toContainText('Keep it tiny.');
  await page.keyboard.press('k');
  await expect(focused).toContainText('its entry was edited');

  await expectFitsPhone(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(dashboard, {
    [launchAgainstNow(launch)]: 'Keep it tiny.',
    [`${launchAgainstNow(launch)}&tab=text`]: 'unchanged lines',
  });
  await expectFitsPhone(page);
});

test('a launch in a workspace is compared with its project, also after a move and a relink', async () => {
  const world = await createWorld();
  commitAll(world);
  const launch = await world.launch({ profile: 'coder', workspace: 'thread' });
  const { page, verdict, visit } = await open(world);
  await visit(launchAgainstNow(launch));
  await expect(verdict).toContainText('0 added, 0 removed, 0 changed');
  await expect(page.getByRole('row', { name: /^folder/ })).toContainText(world.shop);

  const moved = world.path('projects/shop-2');
  renameSync(world.shop, moved);
  await expect(page.getByRole('alert')).toContainText('Run "bindery relink shop" in its new folder.');
  await expect(verdict).toHaveText('These two cannot be compared.');
  await mustRun(world, ['relink', 'shop'], { cwd: moved });
  await expect(page.getByRole('row', { name: /^folder/ })).toContainText(moved);
  await expect(verdict).toContainText('0 added, 0 removed, 0 changed');
  expect(await mustRun(world, ['diff', `launch:${launch.id}`, 'now'], { cwd: moved })).toContain('projects/shop-2');
});
