import { headingsOf, oneLine, splitFrontMatter } from '@bindery/engine';
import type { AppWithStore } from '../../../core';
import { invalidFieldError, UserError } from '../../../system/user-error';
import { throwIfEditedSinceRead } from '../files';
import { withUpdatedFrontMatter } from '../front-matter';
import { throwIfTextHoldsSecret } from '../secrets';
import { type EditedTaskCriterion, withTaskCriteria, withTaskGoal } from './edit-lines';
import { parseTask } from './markdown';
import type { Task, TaskEdit } from './schema';
import { rewriteTask } from './tasks';

export const unknownCriterionError = (number: number | string, count: number): UserError =>
  invalidFieldError('criteria', `There is no criterion ${number}.`, `Give a number from 1 to ${count}.`);

/** A new text inherits no evidence, since nothing says that it means what an old one did. */
function matchCriteria({ criteria }: Task, given: NonNullable<TaskEdit['criteria']>): EditedTaskCriterion[] {
  const numbers = given.flatMap((one) => (typeof one === 'string' ? [] : one.number));
  const used = new Set(numbers);
  if (used.size < numbers.length) throw invalidFieldError('criteria', 'A criterion is named twice.', 'Name each once.');
  return given.map((one) => {
    if (typeof one !== 'string') {
      const old = criteria[one.number - 1];
      if (!old) throw unknownCriterionError(one.number, criteria.length);
      return { text: one.text === undefined ? old.text : oneLine(one.text), index: one.number - 1 };
    }
    const old = criteria.find(({ number, text }) => oneLine(text) === oneLine(one) && !used.has(number));
    if (old) used.add(old.number);
    return { text: old?.text ?? oneLine(one), index: old && old.number - 1 };
  });
}

export function editTask(app: AppWithStore, id: string, { goal, criteria, hash }: TaskEdit): Task {
  if (goal === undefined && !criteria)
    throw invalidFieldError('goal', 'There is nothing to change.', 'Give a goal or criteria.');
  throwIfTextHoldsSecret(app, {
    goal,
    criteria: criteria?.map((one) => (typeof one === 'string' ? one : (one.text ?? ''))),
  });
  return rewriteTask(app, id, (before, task) => {
    throwIfEditedSinceRead(`The task ${id}`, task.hash, hash);
    const wanted = criteria && matchCriteria(task, criteria);
    // The first heading is read as the goal, so a file without one needs that before it gets any other.
    const titled =
      goal === undefined && headingsOf(before).length ? before : withTaskGoal(before, oneLine(goal ?? task.goal));
    const after = wanted ? withTaskCriteria(titled, wanted) : titled;
    const edited = parseTask(task.path, after);
    if (
      edited.criteria.length !== (wanted ?? task.criteria).length ||
      edited.checkpoints.length !== task.checkpoints.length
    )
      throw new UserError('conflict', {
        code: 'file-unreadable',
        message: `${task.path} is laid out so that this edit would change more than it names.`,
        fix: 'Edit that file itself.',
      });
    // Otherwise the next evidence would complete the task unasked.
    const isReopened = edited.status === 'open' && splitFrontMatter(after).fields.status === 'done';
    return isReopened ? withUpdatedFrontMatter(task.path, after, { status: 'open' }) : after;
  });
}
