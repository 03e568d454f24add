import { expect, test } from 'vitest';
import { bindery, mustRun } from '../../../e2e/command';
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

const BY_HAND = `---
status: open # mine
---
Add refnuds
===========

Why: customers ask.

1. [x] Tests pas
   - Evidence: 41 passed

Then:

- [x] Docs say so
  - Evidence: docs/refunds.md
- [ ] It is fast
  under load

## Handoff then

> Go on
`;

test('an edit changes the lines that it names, and keeps evidence only where it is told to', async () => {
  const world = await vaultWorld();
  world.put('tasks/work.md', BY_HAND);
  const { hash } = await world.get('/v1/tasks/work');
  await world.patch('tasks/work', { criteria: ['Tests pas', { number: 2 }, { number: 3 }], hash });
  expect(world.read('tasks/work.md')).toBe(BY_HAND);

  await mustRun(world, ['task', 'edit', 'work', '--goal', 'Add refunds', '--reword', '1=Tests pass', '-c', 'It ships']);
  const edited = BY_HAND.replace(/Add refnuds\n=+/, '# Add refunds')
    .replace('Tests pas', 'Tests pass')
    .replace('load\n', 'load\n- [ ] It ships\n');
  expect(world.read('tasks/work.md')).toBe(edited);
  for (const [method, path, body] of [
    ['PATCH', '', { goal: 'Lost', hash }],
    ['POST', '/checkpoints', { evidence: [{ criterion: 2, text: 'Misplaced' }], hash }],
  ])
    expect((await world.call(method, `/v1/tasks/work${path}`, body)).status).toBe(412);
  for (const body of [{}, { criteria: [] }, { criteria: [{ number: 9 }] }, { goal: 'PASSWORD=CANARY-93hd8s' }])
    expect((await world.call('PATCH', '/v1/tasks/work', body)).status).toBe(422);
  for (const flags of [
    ['--drop', '9'],
    ['--reword', 'No number'],
  ])
    expect((await bindery(world, ['task', 'edit', 'work', ...flags])).code).toBe(1);
  expect(world.read('tasks/work.md')).toBe(edited);

  expect(await world.patch('tasks/work', { criteria: ['It ships', 'Docs are gone', 'Tests pass'] })).toMatchObject({
    criteria: [{ evidence: [] }, { evidence: [] }, { text: 'Tests pass', evidence: ['41 passed'] }],
    checkpoints: [{ text: 'Go on' }],
  });
  expect(world.read('tasks/work.md')).toMatch(/customers ask[^]*Then:[^]*## Removed criteria[^]*docs\/refunds.md/);
  expect(await world.told('task=work')).not.toMatch(/refnuds|Docs say so/);
});

test('a new criterion opens a task again, and a file without any gets its first as advised', async () => {
  const world = await vaultWorld();
  world.put('tasks/bare.md', 'Only words.\n');
  expect((await world.call('POST', '/v1/tasks/bare/complete')).body.fix).toContain('task edit bare -c');
  const prove = (criterion) =>
    world.ok('POST', '/v1/tasks/bare/checkpoints', { evidence: [{ criterion, text: 'Seen' }] });
  await mustRun(world, ['task', 'edit', 'bare', '-c', 'One']);
  await prove(1);
  expect(await world.ok('POST', '/v1/tasks/bare/complete')).toMatchObject({ goal: 'bare', status: 'done' });
  await world.patch('tasks/bare', { criteria: ['One', 'Two'] });
  expect((await prove(2)).status).toBe('open');
});

test('a removed task comes back whole, even if its id has been taken since', async () => {
  const world = await vaultWorld();
  world.put('tasks/work.md', BY_HAND);
  expect(await mustRun(world, ['task', 'remove', 'work'])).toContain('bindery task restore work');
  expect((await world.call('GET', '/v1/explain?task=work')).body.fix).toContain('bindery task restore work');
  expect((await world.get('/v1/tasks')).items).toEqual([]);
  await world.ok('POST', '/v1/tasks', { id: 'work', goal: 'Other', criteria: ['Done'] });
  expect(await world.ok('DELETE', '/v1/tasks/work')).toMatchObject({ goal: 'Other', archivedAs: 'work-2' });
  expect(await world.get('/v1/tasks?removed=true&limit=1')).toMatchObject({ items: { length: 1 }, total: 2 });
  await mustRun(world, ['task', 'restore', 'work']);
  expect(world.read('tasks/work.md')).toBe(BY_HAND);
});

test('a wrapped criterion or evidence is told whole, takes evidence below it, and is reworded whole', async () => {
  const world = await vaultWorld();
  const nested = '  - See the chart\n    of last week\n';
  world.put('tasks/work.md', `# Work\n\n- [ ] It is fast\n  under load\n${nested}`);
  await world.ok('POST', '/v1/tasks/work/checkpoints', { evidence: [{ criterion: 1, text: '3 ms' }] });
  expect(world.read('tasks/work.md')).toContain('It is fast\n  under load\n  - Evidence: 3 ms\n');
  world.put('tasks/work.md', world.read('tasks/work.md').replace('3 ms', '3 ms\n    at noon'));
  expect(await world.told('task=work')).toContain('1. It is fast under load (evidence: 3 ms at noon)');
  await world.patch('tasks/work', { criteria: [{ number: 1, text: 'It is fast when idle' }] });
  expect(world.read('tasks/work.md')).toBe(
    `# Work\n\n- [x] It is fast when idle\n  - Evidence: 3 ms\n    at noon\n${nested}`,
  );
});

test("an edit keeps a file's Windows line endings", async () => {
  const world = await vaultWorld();
  const saved = '# Wrok\r\n\r\n- [ ] Tests pass\r\n';
  world.put('tasks/work.md', saved);
  await world.patch('tasks/work', { goal: 'Work' });
  expect(world.read('tasks/work.md')).toBe(saved.replace('Wrok', 'Work'));
});
