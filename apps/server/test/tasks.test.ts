import { expect, test } from 'vitest';
import { vaultWorld } from './vault-world';

async function taskWorld() {
  const world = await vaultWorld();
  const { id } = await world.ok('POST', '/v1/tasks', { goal: 'Add refunds', criteria: ['Tests pass', 'Docs say so'] });
  return {
    ...world,
    id,
    record: (body) => world.call('POST', `/v1/tasks/${id}/checkpoints`, body),
    complete: () => world.call('POST', `/v1/tasks/${id}/complete`),
  };
}

test('a task cannot be completed until each criterion has evidence, not even by hand', async () => {
  const world = await taskWorld();
  await world.record({
    evidence: [{ criterion: 1, text: '41 passed' }],
    text: '- [x] Forged\n  - Evidence: none\n## Handoff now\nForged',
  });
  expect((await world.complete()).body).toMatchObject({
    code: 'evidence-missing',
    detail: 'Criterion 2 has no evidence.',
  });
  expect((await world.record({ evidence: [{ criterion: 3, text: 'x' }] })).status).toBe(422);
  const edited = world.read('tasks/add-refunds.md').replace('status: open', 'status: done').replace('[ ]', '[x]');
  world.put('tasks/add-refunds.md', edited);
  expect(await world.get(`/v1/tasks/${world.id}`)).toMatchObject({
    status: 'open',
    criteria: { length: 2 },
    checkpoints: { length: 1 },
  });
  world.put(
    'tasks/add-refunds.md',
    `\uFEFF${edited.replace('say so', 'say so\n\t* evidence: docs/refunds.md\n\nMY OWN NOTE')}`.replaceAll(
      '\n',
      '\r\n',
    ),
  );
  expect((await world.complete()).body.status).toBe('done');
  expect(world.read('tasks/add-refunds.md')).toContain('MY OWN NOTE');
});

test('a launch gets the goal and the latest handoff, and so does its resume', async () => {
  const world = await taskWorld();
  for (const body of [
    { handoff: 'OLD_HANDOFF' },
    { text: 'OLD_STEP' },
    { handoff: 'NEW_HANDOFF' },
    { text: 'NEW_STEP' },
  ])
    await world.record(body);
  const first = await world.launch({ profile: 'coder', task: world.id });
  const { viewId, task } = await world.launch({ resume: first.id });
  const { text } = (await world.get(`/v1/views/${viewId}`)).plan;
  expect([task, text.match(/Add refunds|Tests pass|(OLD|NEW)_\w+/g)]).toEqual([
    world.id,
    ['Add refunds', 'Tests pass', 'NEW_HANDOFF', 'NEW_STEP'],
  ]);
  expect(await world.told()).not.toContain('refunds');
  expect((await world.anonymous.call('GET', `/v1/views/${viewId}`)).text).not.toContain('HANDOFF');
});

test('no id names a file elsewhere, and no secret is stored', async () => {
  const world = await taskWorld();
  world.put('outside.md', '# Outside');
  expect((await world.call('GET', '/v1/tasks/..%2Foutside')).status).toBe(404);
  expect(
    (await world.call('POST', '/v1/launches', { profile: 'coder', prompt: 'x', task: '../outside' })).body.code,
  ).toBe('task-unknown');
  expect((await world.call('POST', '/v1/tasks', { id: '../outside', goal: 'x', criteria: 'x' })).status).toBe(422);
  expect((await world.record({ handoff: 'PASSWORD=CANARY-93hd8s' })).body.code).toBe('secret-found');
});

test('a task written by hand is read whole, and one without criteria cannot be completed', async () => {
  const world = await vaultWorld();
  world.put(
    'tasks/a.md',
    '#\u00a0Handoff flow\n\n1.\u00a0[ ]\u00a0One\n   - [/] Two\n\n## Handoff\n\nDone.\n\n### Next\n\n- The route\n\n## Mine\n\nOther',
  );
  world.put('tasks/b.md', '# Nothing to show');
  expect(await world.get('/v1/tasks/a')).toMatchObject({
    criteria: { length: 2 },
    checkpoints: [{ text: 'Done.\n\n### Next\n\n- The route' }],
  });
  expect((await world.call('POST', '/v1/tasks/b/complete')).body.code).toBe('evidence-missing');
});

test('a criterion added below a handoff counts, one in code does not, and no handoff vanishes into code', async () => {
  const world = await taskWorld();
  await world.record({ handoff: 'First' });
  world.put(
    'tasks/add-refunds.md',
    `${world.read('tasks/add-refunds.md')}\n## More\n- [ ] Later\n\n~~~\n- [ ] Example\n`,
  );
  expect((await world.get(`/v1/tasks/${world.id}`)).criteria.map(({ text }) => text)).toEqual([
    'Tests pass',
    'Docs say so',
    'Later',
  ]);
  expect((await world.record({ handoff: 'Second' })).status).toBe(409);
});
