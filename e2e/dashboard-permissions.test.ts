import { existsSync } from 'node:fs';
import { test } from 'vitest';
import { decide, startAsking } from '../apps/server/test/asking';
import { expect, expectAccessibleNow, useDashboard } from './dashboard';
import { realWorld, textOf } from './real';

const open = useDashboard();
const bash = (command, description) => ({ tool: 'Bash', input: { command, description } });

test('a command of the real Claude Code waits for the browser, runs after Allow, and never after Deny', async () => {
  const world = await realWorld();
  const made = () => ['allowed.txt', 'denied.txt'].filter((name) => existsSync(`${world.shop}/${name}`));
  const again = bash('touch again.txt');
  world.script.push(bash('touch allowed.txt', 'Make a <b>file</b>'), again, again, bash('touch denied.txt'), {
    text: 'DONE',
  });
  const { page, button, field, visit, go, verdict, complaints } = await open(world);
  await visit('/launches?project=shop&new=1');
  await field('Prompt').fill('Go');
  await field('Calls that need permission').selectOption('Ask me');
  await expect(page.locator('main')).toContainText('--permissions ask');
  await button('Launch').click();
  await expect(verdict).toContainText('waits for your decision', { timeout: 90_000 });
  await go('Launches');
  await expect(page).toHaveTitle('(1 waiting) Launches · Bindery');
  await expect(page.getByRole('row', { name: /waiting/ })).toBeVisible();

  const locked = await open(world, { locked: true });
  await expect(locked.page.getByLabel('Requests for permission')).toHaveText(/1 request waits.*bindery open/);
  await button('Review the requests').click();
  const dialog = page.getByRole('dialog', { name: 'coder asks to use Bash' });
  await expect(dialog).toContainText(/touch allowed\.txt.*Make a <b>file<\/b>/);
  await expectAccessibleNow(page);
  expect(made()).toEqual([]);
  // The dialog stays open if the next request has arrived by the time that one is decided.
  async function review(command) {
    await expect.poll(async () => (await world.get('/v1/permissions')).items[0]?.subject).toBe(command);
    await page.reload();
    await button('Review the requests').click();
    await expect(dialog).toContainText(command);
  }
  await button('Allow').click();

  await expect.poll(made).toEqual(['allowed.txt']);
  await review('touch again.txt');
  await expect(button('Allow for this launch')).toHaveAccessibleDescription(/^Exactly this command/);
  await button('Allow for this launch').click();
  await review('touch denied.txt');
  await field('Reason for denying').fill('NOT_THAT_ONE');
  await page.keyboard.press('Enter');
  await page
    .getByRole('row', { name: /succeeded 1 denied/ })
    .getByRole('link')
    .click();
  expect(made()).toEqual(['allowed.txt']);
  expect(textOf(world.requests.at(-1))).toContain('NOT_THAT_ONE');
  await expect(verdict).toContainText('succeeded, with 1 call denied.');
  await expect(page.getByLabel('Decisions')).toContainText(/allowed\.txt\s*allowed.*denied\.txt\s*denied NOT_THAT_ONE/);
  await expect(page.getByLabel('Decisions')).toContainText(/allowed for this launch.*allowed by an earlier decision/);
  await expect(page.getByRole('log')).toContainText(/needs permission.*was allowed.*needs permission.*was denied/);
  await button('Resume…').click();
  await expect(field('Calls that need permission')).toHaveValue('ask');
  await expect(locked.page).toHaveTitle('Overview · Bindery');
  expect([...complaints, ...locked.complaints]).toEqual([]);
}, 180_000);

test('a long request shows whole, and others that come and go change neither it nor a typed reason', async () => {
  const world = await realWorld();
  const content = Array.from({ length: 5000 }, (_, line) => `line ${line}\n`).join('');
  const write = { tool: 'Write', input: { file_path: `${world.shop}/long.txt`, content } };
  const { next, ended } = await startAsking(world, { profile: 'coder' }, [write, { text: 'DONE' }]);
  const real = await next();
  const { page, button, field } = await open(world);

  // Thirty real harnesses would be slow, so the other requests are added to the server's answer.
  const subject = `echo \u202Egnp\u200B\u001B[2K\r${'x'.repeat(10_000)} END`;
  const copy = { ...real, tool: 'Bash', kind: 'command', subject, diff: undefined, redacted: true };
  const others = Array.from({ length: 29 }, (_, index) => ({ ...copy, id: `other-${index}` }));
  await button('Review the requests').press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('pre').last()).toContainText(/\+line 0\s[^]*\+line 4999/);
  await field('Reason for denying').fill('Half a thou');
  const box = await button('Allow').boundingBox();
  await page.route(/\/v1\/permissions\??$/, (route) =>
    route.fulfill({ json: { items: [...others, real], next: null } }),
  );
  await decide(world, real, 'deny');
  await ended;
  await expect(page).toHaveTitle(/^\(30 waiting\)/);
  await expect(field('Reason for denying')).toBeFocused();
  await expect(field('Reason for denying')).toHaveValue('Half a thou');

  await button('Allow').click();
  await expect(dialog.getByRole('alert')).toContainText('no longer waits. It was denied.');
  await expect(button('Allow')).toBeDisabled();
  expect(await button('Allow').boundingBox()).toEqual(box);
  expect(existsSync(write.input.file_path)).toBe(false);

  await button('Next request').press('Enter');
  await expect(dialog.getByRole('heading', { name: 'coder asks to use Bash' })).toBeFocused();
  await expect(dialog.locator('pre').first()).toHaveText(
    `echo U+202EgnpU+200BU+001B[2KU+000D${'x'.repeat(10_000)} END`,
  );
  await expect(dialog).toContainText('looks like a secret');
  await expect(field('Reason for denying')).toHaveValue('');
  await expectAccessibleNow(page);

  others.shift();
  // A hidden tab has no event stream, and must still keep its title true.
  await page.evaluate("Object.defineProperty(document, 'hidden', { value: true })");
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await expect(page).toHaveTitle(/^\(29 waiting\)/);
  await expect(dialog).toContainText('This request no longer waits.');
  await expect(button('Allow')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(button('Review the requests')).toBeFocused();
}, 180_000);
