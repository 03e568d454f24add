import { test } from 'vitest';
import { createWorld } from '../apps/server/test/world';
import { expect, expectAccessible, useDashboard } from './dashboard';

const open = useDashboard();
const MARKUP = '<img src=x onerror=alert(1)>';

async function crowdedWorld() {
  const world = await createWorld();
  for (let n = 0; n < 100; n++)
    world.write(
      `.claude/skills/s${n}/SKILL.md`,
      `---\nname: s${n}\ndescription: Does ${'a task '.repeat(n % 9)}well.\n---\n`,
    );
  world.write('projects/shop/CLAUDE.md', 'Prices are in cents. '.repeat(150));
  world.write(`projects/shop/.claude/rules/${MARKUP}.md`, 'Tests come first. '.repeat(100));
  return world;
}

test('the treemap is drawn to scale, and a click or the keyboard opens a part', async () => {
  const world = await crowdedWorld();
  const { page, complaints, visit, button } = await open(world);
  await visit('/explain');
  const tile = (title) => page.locator(`.tile[title^="${title}:"]`);
  const cascade = page.getByLabel('Cascade');
  const area = async (locator) => locator.boundingBox().then(({ width, height }) => width * height);
  await expect(tile('CLAUDE.md')).toBeVisible();
  const { native, budget } = await world.get('/v1/explain');
  const share = native.find(({ path }) => path === `${world.shop}/CLAUDE.md`).tokens / budget.total;
  const drawn = (await area(tile('CLAUDE.md'))) / (await area(page.locator('.sized')));
  expect(drawn / share).toBeGreaterThan(0.8);
  expect(drawn / share).toBeLessThan(1.05);

  await expect(page.getByLabel('What the colours mean').getByRole('listitem')).toHaveText([
    /^From Bindery \d+ tokens/,
    /^Loaded by Claude Code itself [\d,]+ tokens\. Too small to label: s\d+ \(\d+\), .* and \d+ more$/,
  ]);

  await tile('CLAUDE.md').click();
  await expect(cascade).toContainText('Prices are in cents.');
  await tile('tool:github').click();
  await expect(cascade).toContainText('Not counted: its tools and instructions come from the running server');
  await page.keyboard.press('Escape');
  await expect(cascade).toBeHidden();

  await button('List the parts').focus();
  await page.keyboard.press('Enter');
  const parts = page.getByRole('table', { name: 'Parts of the request' });
  await expect(parts.getByRole('row', { name: /^tool:github/ })).toContainText('Not counted');
  await parts.getByRole('button', { name: 'CLAUDE.md', exact: true }).focus();
  await page.keyboard.press('Enter');
  await expect(cascade).toContainText('Prices are in cents.');
  await page.keyboard.press('Escape');
  await expect(cascade).toBeHidden();
  expect(complaints).toEqual([]);
});

test('the treemap and its table pass axe, show markup as text, and fit a phone', async () => {
  const opened = await open(await crowdedWorld(), { viewport: { width: 800, height: 700 } });
  await expectAccessible(opened, { '/explain?parts=table': MARKUP });
  await opened.page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => opened.page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});
