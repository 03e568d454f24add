import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bindery, mustRun } from './command';
import { AGENTS, launchOnWire, realWorld, textOf } from './real';

const MAY_RUN = { claude: { permissions: { allow: ['Bash'] } }, codex: { sandbox_mode: 'danger-full-access' } };
const timesSent = (request) => request.split('# Context from Bindery').length - 1;
const pointerIn = (request) => /\/\S*\/on-demand\/\S+\.md/.exec(request)[0];

async function worldFor(harness, profile = {}) {
  const world = await realWorld();
  await world.apply({
    instructions: [{ id: 'rare', text: 'RARE_TEXT', load: 'on-demand', global: true }],
    profiles: [{ id: 'p', harness, ...profile }],
  });
  return world;
}

async function move(world, from, to) {
  renameSync(from, to);
  await mustRun(world, ['relink'], { cwd: to });
  return to;
}

test.each(AGENTS)(
  'a fork of $harness gets the View once, and can read its on-demand text',
  async ({ harness, read }) => {
    const world = await worldFor(harness);
    const readPointer = (request) => read(pointerIn(textOf(request)));
    const fork = await launchOnWire(world, { profile: 'p', base: 'default' }, [{ text: 'Ready' }, readPointer]);
    expect([timesSent(fork.last), fork.record.notices, fork.record.denials]).toEqual([1, [], []]);
    expect(fork.last).toContain('RARE_TEXT');

    await world.patch('instructions/rare', { text: 'CORRECTED_TEXT' });
    const readLatest = (request) => read(pointerIn(textOf(request).split('# Context from Bindery').at(-1)));
    expect((await launchOnWire(world, { resume: fork.record.id }, [readLatest])).last).toContain('CORRECTED_TEXT');
  },
);

test.each(AGENTS)('$harness resumes in the folder that its project has moved to', async ({ harness, shell }) => {
  const world = await worldFor(harness, { native: MAY_RUN });
  const { record } = await launchOnWire(world, { profile: 'p', prompt: 'FIRST_QUESTION' });
  const moved = await move(world, world.shop, world.path('projects/moved'));
  world.script.push(shell('echo "in $(pwd)"'));
  await mustRun(world, ['run', 'p', '--resume', record.id, '-p', 'hi'], { cwd: moved });
  for (const told of ['FIRST_QUESTION', `in ${moved}`]) expect(textOf(world.requests.at(-1))).toContain(told);
});

test('copilot resumes after a move too, with the View once', async () => {
  const world = await worldFor('copilot');
  const { record } = await launchOnWire(world, { profile: 'p', prompt: 'FIRST_QUESTION' });
  const moved = await move(world, world.shop, world.path('projects/moved'));
  const { last } = await launchOnWire(world, { resume: record.id });
  for (const told of ['FIRST_QUESTION', `working directory: ${moved}`]) expect(last).toContain(told);
  expect(timesSent(last)).toBe(1);
});

test.each(['opencode', 'gemini'])('%s cannot follow a move, and resumes once the advice is taken', async (harness) => {
  const world = await worldFor(harness);
  const { record, last: before } = await launchOnWire(world, { profile: 'p', prompt: 'FIRST_QUESTION' });
  const moved = await move(world, world.shop, world.path('projects/moved'));
  const { code, stderr } = await bindery(world, ['run', '--resume', record.id, '-p', 'hi'], { cwd: moved });
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`move the folder back to ${world.shop}, run "bindery relink"`),
  ]);

  await move(world, moved, world.shop);
  const { last } = await launchOnWire(world, { resume: record.id });
  expect(last).toContain('FIRST_QUESTION');
  expect([timesSent(last), pointerIn(last)]).toEqual([1, pointerIn(before)]);
});

test('projects that share a folder have a base each, which follows a move and is removed only as it was seen', async () => {
  const world = await worldFor('claude', { base: 'default' });
  await world.apply({ projects: [{ id: 'shop-prod', root: world.shop, bindings: { staging: 'server-b' } }] });
  await world.launch({ profile: 'p', project: 'shop' });
  const prod = await launchOnWire(world, { profile: 'p', project: 'shop-prod' });
  expect(prod.first).toContain('staging is server-b');
  const first = await world.get('/v1/bases?limit=1');
  expect(first).toMatchObject({ total: 2, outOfDate: 0, items: [{ project: 'shop' }] });
  expect((await world.get(`/v1/bases?cursor=${first.next}`)).items).toMatchObject([{ project: 'shop-prod' }]);

  const query = (project, session) => `project=${project}&profile=p&harness=claude&session=${session}`;
  const remove = (session) => world.call('DELETE', `/v1/bases/default?${query('shop-prod', session)}&force=true`);
  expect((await remove('another')).body.code).toBe('base-changed');
  expect((await remove(prod.record.base.sessionId)).status).toBe(204);

  const moved = world.path('projects/moved');
  renameSync(world.shop, moved);
  await world.ok('POST', '/v1/projects/shop/relink', { cwd: moved });
  const refresh = () => world.call('POST', `/v1/bases/default/refresh?${query('shop', first.items[0].sessionId)}`);
  expect((await refresh()).body).toMatchObject({ state: 'fresh', cwd: moved });
  expect((await refresh()).body.code).toBe('base-changed');
});
