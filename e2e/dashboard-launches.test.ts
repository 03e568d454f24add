import { execFile } from 'node:child_process';
import { renameSync } from 'node:fs';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { a2aAgent, a2aMessage, IN_SHOP } from '../apps/server/test/agent-clients';
import { createWorld } from '../apps/server/test/world';
import { onPath } from './command';
import { clickTwice, expect, expectAccessible, expectFitsPhone, useDashboard } from './dashboard';

const open = useDashboard();
const latestLaunch = async (world) => (await world.get('/v1/launches')).items[0];

async function followUp({ button, field, page }, prompt) {
  await field('Prompt').fill(prompt);
  await button('Resume').click();
  await expect(page.getByText('It resumes an earlier launch.')).toBeVisible();
}

test('Launch waits for the preview of the project that was picked', async () => {
  const world = await createWorld();
  world.write('projects/blog/README.md', 'A blog');
  await world.apply({ projects: [{ id: 'blog', root: '~/projects/blog' }] });
  const { page, verdict, button, field, visit } = await open(world);
  await visit('/launches?new=1&project=shop');
  await field('Prompt').fill('hi');
  await expect(page.getByText('in shop will get')).toBeVisible();

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/v1/explain?*', (route) => released.then(() => route.continue()));
  await page.getByRole('combobox', { name: 'Project' }).selectOption('blog');
  await expect(verdict).toHaveText('Nothing has been launched in blog yet.');
  await expect(button('Launch')).toBeDisabled();
  await expect(page.getByText('in shop will get')).toBeHidden();
  await field('Note for this launch').press('Enter');
  release();
  await clickTwice(button('Launch'));
  await expect(verdict).toHaveText('coder in blog succeeded.');
  expect((await world.get('/v1/launches')).items).toMatchObject([{ project: 'blog' }]);
});

test('a follow-up stays in its project, keeps its transcript, and follows a relink', async () => {
  const world = await createWorld();
  await world.apply({ projects: [{ id: 'shop-prod', root: world.shop, bindings: { staging: 'server-b' } }] });
  const opened = await open(world);
  const { page, verdict, button, field, visit } = opened;
  const keep = page.getByRole('checkbox', { name: /^Keep the transcript/ });
  await visit('/launches?new=1&project=shop-prod');
  await field('Prompt').fill('first');
  await keep.check();
  await button('Launch').click();
  await expect(verdict).toHaveText('coder in shop-prod succeeded.');
  const first = await latestLaunch(world);

  await visit(`/launches/${first.id}`);
  await button('Resume…').click();
  await expect(page.getByText('in shop-prod will get')).toBeVisible();
  await expect(keep).toBeChecked();
  await followUp(opened, 'second');
  await expect(verdict).toHaveText('coder in shop-prod succeeded.');
  expect(await latestLaunch(world)).toMatchObject({ resumedFrom: first.id, project: 'shop-prod', prompt: 'second' });

  const moved = world.path('projects/moved');
  renameSync(world.shop, moved);
  await visit(`/launches/${first.id}?resume=1`);
  await expect(page.getByText('bindery relink shop-prod')).toBeVisible();
  await world.ok('POST', '/v1/projects/shop-prod/relink', { cwd: moved });
  await expect(page.getByText('in shop-prod will get')).toBeVisible();
  await keep.uncheck();
  await followUp(opened, 'third');
  const third = await latestLaunch(world);
  expect([third.cwd, third.prompt]).toEqual([moved, undefined]);
});

test('the commands beside the form make the same launch as its button, from any folder', async () => {
  const world = await createWorld();
  const { page, verdict, button, field, visit } = await open(world);
  const env = { ...world.machine.env, PATH: onPath(world) };
  const setupOf = ({ project, profile, harness, cwd, prompt, options, digest, resumedFrom }) => [
    { project, profile, harness, cwd, prompt, options },
    { digest, resumedFrom },
  ];
  async function expectSameLaunches(submit) {
    const made = [];
    for (const label of ['the bindery command', 'the curl command']) {
      await promisify(execFile)('sh', ['-c', `exec </dev/null; ${await field(label).innerText()}`], { env, cwd: '/' });
      made.push(setupOf(await latestLaunch(world)));
    }
    const before = page.url();
    await button(submit).click();
    await expect(page).not.toHaveURL(before);
    await expect(verdict).toHaveText('coder in shop succeeded.');
    const clicked = setupOf(await latestLaunch(world));
    expect(made).toEqual([clicked, clicked]);
  }

  await visit('/launches?new=1');
  await field('Prompt').fill('--it\'s "$HOME" `x`\n订单 \\n!');
  await field('Note for this launch').fill('- Frozen until Monday');
  await field('Binding for this launch').fill('staging = server-b');
  await field('Time limit in seconds').fill('600');
  await page.getByRole('checkbox', { name: /^Keep the transcript/ }).check();
  await expect(page.getByText('in shop will get')).toBeVisible();
  await expect(page.getByRole('link', { name: /^See the View without this launch's notes/ })).toBeVisible();
  await expectSameLaunches('Launch');

  await button('Resume…').click();
  await expect(field('Binding for this launch')).toHaveValue('staging=server-b');
  await field('Prompt').fill('again');
  await page.getByRole('checkbox', { name: /^Keep the transcript/ }).uncheck();
  await expectSameLaunches('Resume');
});

test('Bases is paged, counts all of its pages, and removes one base after asking', async () => {
  const world = await createWorld();
  const { id, sessionId } = await world.launch({ profile: 'coder' });
  world.write(`.claude/projects/shop/${sessionId}.jsonl`, '');
  for (let index = 10; index < 62; index++) await world.ok('POST', '/v1/bases', { alias: `b${index}`, from: id });
  const { page, complaints, verdict, button, visit } = await open(world);
  await visit('/bases');
  await expect(verdict).toHaveText('52 bases, none out of date.');
  await expect(page.locator('tbody tr')).toHaveCount(50);
  await button('Next page').click();
  await expect(page.locator('tbody b')).toHaveText(['b60', 'b61']);

  await clickTwice(button('Remove b60'));
  await expect(page.getByRole('dialog')).toContainText(sessionId);
  await page.keyboard.press('Escape');
  await expect(button('Remove b60')).toBeFocused();
  await button('Remove b60').click();
  await button('Remove the base').click();
  await expect(page.locator('tbody b')).toHaveText(['b61']);
  await expect(verdict).toHaveText('51 bases, none out of date.');
  expect(complaints).toEqual([]);
});

test('the launch pages and Bases fit a phone, and pass axe there', async () => {
  const world = await createWorld();
  const { id, sessionId } = await world.launch({ profile: 'coder', keepTranscript: true });
  world.write(`.claude/projects/shop/${sessionId}.jsonl`, '');
  await world.ok('POST', '/v1/bases', { alias: 'after-the-long-investigation', from: id });
  await world.launch({ profile: 'coder', prompt: 'crash', overlay: { notes: ['Frozen'] } });
  const opened = await open(world, { viewport: { width: 390, height: 800 } });
  await expect(opened.page.getByRole('row', { name: /failed/ })).toBeVisible();
  await expectFitsPhone(opened.page);
  for (const [path, text] of [
    ['/launches?new=1', 'will get'],
    [`/launches/${id}?resume=1`, 'will get'],
    ['/bases', 'local to this machine'],
  ]) {
    await expectAccessible(opened, { [path]: text });
    await expectFitsPhone(opened.page);
  }
});

test('the list tells a call by another agent from a launch of your own', async () => {
  const world = await createWorld();
  await world.patch('profiles/coder', { expose: true });
  await world.launch({ profile: 'coder', project: 'shop', prompt: 'hi' });
  await (await a2aAgent(world, 'coder')).sendMessage(a2aMessage('hi', IN_SHOP));
  const { page, visit } = await open(world);
  await visit('/launches?project=shop');
  await expect(page.getByRole('rowheader', { name: /coder/ })).toHaveText([/coder \(called by an agent\)/, /^[^(]*$/]);
});
