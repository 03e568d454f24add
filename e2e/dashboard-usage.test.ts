import { test } from 'vitest';
import { claudeSession, writeDailySessions } from '../apps/server/test/transcripts';
import { createWorld } from '../apps/server/test/world';
import { expect, expectAccessibleNow, useDashboard } from './dashboard';

const open = useDashboard();
const MARKUP = '<img src=x onerror=alert(1)> Fix checkout';
const useSkill = (skill) => ['Skill', { skill }];

function writeOwnSkills(world, names) {
  for (const name of names)
    world.write(`.claude/skills/${name}/SKILL.md`, `---\nname: ${name}\ndescription: Does ${name}\n---\nThe body.\n`);
}

/** The clock stands still, so the rows get the launch's own time. */
function transcriptOf(world, { sessionId, startedAt }) {
  const session = claudeSession(world, { id: sessionId });
  return { ...session, record: (...rows) => session.write(...rows.map((row) => ({ ...row, timestamp: startedAt }))) };
}

test('launches are told apart and found by their titles, and a record follows its transcript', async () => {
  const world = await createWorld();
  writeOwnSkills(world, ['lost-one']);
  const running = await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'hang' });
  for (const title of ['Tune the cache', 'Rename the cart', MARKUP]) {
    world.clock.advance(60_000);
    const { record, prompt, answer, cost } = transcriptOf(world, await world.launch({ profile: 'coder' }));
    record(prompt(title), answer(), cost(0.25));
  }
  const { page, complaints, verdict, field, visit } = await open(world);
  // So that the one which runs is not on the first page.
  await page.route('**/v1/launches?*limit=50', (route) =>
    route.continue({ url: route.request().url().replace('=50', '=3') }),
  );
  await visit('/launches');
  await expect(verdict).toHaveText('1 launch is running.');
  await expect(page.locator('tbody th')).toContainText([MARKUP, 'Rename the cart', 'Tune the cache']);
  await field('Search').fill('cart');
  await expect(page.locator('tbody tr:has(th)')).toHaveText([/Rename the cart.*succeeded.*\$0\.25/]);
  expect(page.url()).toContain('q=cart');

  await visit(`/launches/${running.id}`);
  const compared = page.getByRole('region', { name: 'Predicted, delivered and used' });
  await expect(compared).toContainText('only the prediction is known');
  await expect(page.locator('.stats .value')).toHaveText(['unknown', 'unknown', /./, 'unknown']);
  const { record, prompt, skills, answer } = transcriptOf(world, await world.get(`/v1/launches/${running.id}`));
  record(prompt(MARKUP), skills('surprise', 'simplify'), answer(useSkill('surprise')));
  await expect(page.getByText(MARKUP)).toBeVisible();
  await expect(page.locator('.stats .value').first()).toHaveText('115');
  await expect(compared.locator('tbody tr').first()).toHaveText(/surprise not predicted\s*no\s*yes\s*1 time/);
  await expect(compared.getByRole('row', { name: /lost-one/ })).toContainText('did not arrive');
  await expect(compared).toContainText('1 item comes with the harness');
  await expectAccessibleNow(page);
  expect(complaints).toEqual([]);

  const locked = await open(world, { locked: true });
  await locked.visit('/launches');
  await expect(locked.page.locator('tbody th')).toHaveCount(4);
  await expect(locked.page.getByText('Titles and changed files')).toHaveCount(1);
  await expect(locked.page.locator('main')).not.toContainText('Rename the cart');
  await locked.go('Usage');
  await expect(locked.verdict).toHaveText('The Usage page is locked.');
});

test('Usage switches off one item, and then exactly what trim proposed, with an Undo', async () => {
  const world = await createWorld();
  const { page, complaints, verdict, button, field, go } = await open(world);
  const switchedOff = async () => (await world.get('/v1/profiles/coder')).switchOff?.skills;
  await go('Usage');
  await expect(verdict).toHaveText('In the last 30 days there was no session.');
  await expect(page.getByText('Start a session in a harness')).toBeVisible();

  writeOwnSkills(world, ['busy', 'idle', 'dusty']);
  writeDailySessions(world, 21, ['busy', 'idle', 'dusty', 'gone'], () => [useSkill('busy')]);
  await field('Period').selectOption('90');
  await expect(verdict).toHaveText('In the last 90 days, 21 sessions used 2.4k tokens.');
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('region', { name: 'By day' }).locator('tbody tr')).toHaveCount(21);
  await expect(page.getByRole('row', { name: /Without Bindery/ })).toContainText('$5.25');
  await expectAccessibleNow(page);

  const dialog = page.getByRole('dialog');
  await button('Switch off skill gone in claude').click();
  await field('Profile').selectOption('coder');
  await expect(dialog).toContainText(/Nothing changes in coder: .* has none of that name/);
  await expect(button('Switch off')).toBeDisabled();
  await page.keyboard.press('Escape');
  await button('Switch off skill idle in claude').click();
  await expect(dialog).toContainText(/Switching off 1 item in coder would save about \d+ tokens/);
  expect(await switchedOff()).toBeUndefined();
  await button('Switch off').click();
  await expect(page.getByText('Switched off 1 item in coder')).toBeVisible();
  expect(await switchedOff()).toEqual(['idle']);
  await button('Undo this').click();
  await expect.poll(switchedOff).toBeUndefined();

  await button('Trim a Profile…').click();
  await expect(dialog.locator('tbody th')).toHaveCount(2);
  // Another Profile's proposal is new to the reader, and has not changed under their eyes.
  await world.apply({ profiles: [{ id: 'lean', extends: 'coder', switchOff: { skills: ['idle'] } }] });
  await field('Profile').selectOption('lean');
  await expect(dialog.locator('tbody th')).toHaveText(['skill dusty']);
  await expect(button('Switch off')).toBeEnabled();
  await field('Profile').selectOption('coder');
  await expect(dialog.locator('tbody th')).toHaveCount(2);
  await expectAccessibleNow(page);
  const sent = page.waitForRequest((request) => request.url().endsWith('/v1/trim') && !request.postDataJSON().dryRun);
  await button('Switch off').click();
  expect((await sent).postDataJSON().switchOff.skills.sort()).toEqual(['dusty', 'idle']);
  await expect(page.getByText('Switched off 2 items in coder')).toBeVisible();
  expect(complaints).toEqual([]);
});

test('Usage asks again while transcripts are read, searches 2,000 items, and pages the sessions', async () => {
  const world = await createWorld();
  writeDailySessions(world, 51, []);
  const { write, prompt, skills, answer, file } = claudeSession(world, { at: world.clock.now.getTime() - 10_000 });
  write(prompt(MARKUP), skills(...Array.from({ length: 2000 }, (_, index) => `skill-${index}`)), answer());
  world.append(file, 'damaged\n');
  const { page, complaints, button, field, visit } = await open(world);
  const halfRead = async (route) =>
    route.fulfill({ json: { ...(await world.get('/v1/usage')), reading: { doneBytes: 1e6, totalBytes: 2e6 } } });
  await page.route('**/v1/usage*', halfRead);
  await visit('/usage');
  await expect(page.getByText('Reading transcripts: 50% of 2 MB')).toBeVisible();
  await page.unroute('**/v1/usage*');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('1 notice from reading')).toBeVisible();
  await expect(button('Show more (1,980 hidden)')).toBeVisible();
  await field('Search').fill('skill-1999');
  await expect(page.locator('.ranking tbody tr')).toHaveCount(1);

  await button('Sessions').click();
  await expect(page.locator('tbody tr').first()).toHaveText(/<img src=x.*without Bindery\s*115\s*unknown/);
  await button('Next page').click();
  await expect(page.locator('tbody th')).toHaveText(['Task 49', 'Task 50']);
  await expectAccessibleNow(page);
  expect(complaints).toEqual([]);
});
