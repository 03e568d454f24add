import { test } from 'vitest';
import { vaultWorld } from '../apps/server/test/vault-world';
import { clickTwice, expect, expectAccessibleNow, expectFocusWithin, useDashboard } from './dashboard';

const open = useDashboard();

async function openTasks(...tasks) {
  const world = await vaultWorld();
  for (const task of tasks) await world.ok('POST', '/v1/tasks', task);
  const dashboard = await open(world);
  await dashboard.visit('/tasks');
  return { world, ...dashboard };
}

test("an edit of a task keeps its evidence, and another's edit that is made meanwhile, and can be undone", async () => {
  const task = { id: 'work', goal: 'Add refnuds', criteria: ['Tests pas', 'It is fast'] };
  const { world, page, button, field, complaints } = await openTasks(task);
  await world.ok('POST', '/v1/tasks/work/checkpoints', {
    evidence: [
      { criterion: 1, text: '41 passed' },
      { criterion: 2, text: '3 ms' },
    ],
  });
  await button('Edit work').press('Enter');
  const goal = page.getByRole('form', { name: 'Edit work' }).getByLabel('Goal');
  await expect(goal).toBeFocused();
  await goal.fill('Add refunds');
  await field('Criterion 1, with its evidence').fill('Tests pass');
  await field('Remove 2').check();
  await field('New criteria').fill('It ships');

  const { goal: oldGoal, criteria } = await world.patch('tasks/work', { criteria: ['Docs say so', ...task.criteria] });
  await expect(field('Remove 3')).toBeChecked();
  await expectAccessibleNow(page);
  await button('Save the task').press('Enter');
  await expect(button('Edit work')).toBeFocused();
  expect(await world.get('/v1/tasks/work')).toMatchObject({
    goal: 'Add refunds',
    criteria: [{ text: 'Docs say so' }, { text: 'Tests pass', evidence: ['41 passed'] }, { text: 'It ships' }],
  });
  await button('Undo this').click();
  await expect.poll(() => world.get('/v1/tasks/work')).toMatchObject({ goal: oldGoal, criteria });
  expect(complaints).toEqual([]);
});

test('evidence is not filed under a number that has become another criterion', async () => {
  const { world, page, button, field } = await openTasks({ id: 'work', goal: 'Work', criteria: ['Tests pass'] });
  await field('Record').selectOption('1');
  await field('Text').fill('41 passed');
  await world.patch('tasks/work', { criteria: ['Docs say so', 'Tests pass'] });
  await expect(button('Save')).toBeDisabled();
  await field('Record').selectOption('2');
  await button('Save').click();
  await expect(page.locator('.criteria li').last()).toContainText('41 passed');
});

test('a double click removes one task, which comes back by Undo or from the Removed tab', async () => {
  const tasks = ['a', 'b'].map((id) => ({ id, goal: `Goal ${id}`, criteria: ['Done'] }));
  const { world, page, verdict, button } = await openTasks(...tasks);
  const before = world.read('tasks/a.md');
  await clickTwice(button('Remove a'), 400);
  await expect(page.getByText('Removed "Goal a".')).toBeVisible();
  await expect(verdict).toHaveText('1 task is open.');
  await expectFocusWithin(page.locator('main'));
  await button('Undo this').click();
  await button('Remove a').click();
  await button('Removed').click();
  await expect(verdict).toHaveText('1 task has been removed.');
  await button('Restore a').click();
  await expect(verdict).toHaveText('0 tasks have been removed.');
  expect(world.read('tasks/a.md')).toBe(before);
});

test('advice names what the page has and goes once it is followed, and a removal that no longer applies says so', async () => {
  const { world, page, button, field } = await openTasks({ id: 'work', goal: 'Work', criteria: ['It is fast'] });
  await button('Complete').click();
  await expect(page.getByRole('alert')).toContainText(
    'Criterion 1 has no evidence. Choose "Evidence for" under Record',
  );
  await field('Record').selectOption('1');
  await field('Text').fill('3 ms');
  await button('Save').click();
  await expect(page.getByRole('alert')).toBeHidden();

  await button('Edit work').click();
  await field('Remove 1').check();
  await field('New criteria').fill('- [ ] Tests pass\n2. -1 is refused');
  const { archivedAs } = await world.ok('DELETE', '/v1/tasks/work');
  const stranded = page.getByRole('region', { name: 'Your edit of work' });
  await expect(stranded).toContainText(/removed while you were editing it.*Tests pass/);
  await world.ok('POST', `/v1/tasks/${archivedAs}/restore`);
  await expect(stranded).toBeHidden();
  await world.patch('tasks/work', { criteria: [{ number: 1, text: 'It is quick' }] });
  await expect(page.getByText('"It is fast" has been reworded or removed since you ticked it')).toBeVisible();
  await button('Save the task').click();
  await expect(page.locator('.criteria li')).toHaveText([/^It is quick/, /^Tests pass/, /^-1 is refused/]);

  await world.patch('tasks/work', { goal: 'Later' });
  await button('Undo this').click();
  await expect(page.getByRole('alert')).toContainText('Undoing would lose that change');
});
