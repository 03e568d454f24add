import { freeName } from '@bindery/engine';
import { shellWord } from '@bindery/schema';
import { type App, type AppWithCatalog, MAY_GUESS_PROJECT, resolveProject, type AppWithStore } from '../../../core';
import { launchById } from '../../../db/launches';
import { invalidFieldError, UserError } from '../../../system/user-error';
import { changeVaultUnderLock, throwIfEditedSinceRead, vaultPath, writeVaultFile } from '../files';
import { withUpdatedFrontMatter } from '../front-matter';
import { throwIfTextHoldsSecret } from '../secrets';
import { fileNameFromText } from '../words';
import { newTaskText, parseTask, withTaskProgressEntry, withCriterionEvidence } from './markdown';
import { readTask, readTaskForDisplay, taskIds } from './read';
import type { NewTask, Task, TaskProgress } from './schema';

export function addTask(app: AppWithCatalog, { goal, criteria, id: wanted, ...place }: NewTask): Task {
  throwIfTextHoldsSecret(app, { goal, criteria, id: wanted });
  const project = resolveProject(app, place, MAY_GUESS_PROJECT).id ?? undefined;
  const id = changeVaultUnderLock(app, 'tasks', () => {
    const taken = taskIds(app).map((one) => one.toLowerCase());
    if (
      wanted !== undefined &&
      (taken.includes(wanted.toLowerCase()) || !/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u.test(wanted))
    )
      throw invalidFieldError(
        'id',
        'This id is taken, or cannot be a file name.',
        'Choose a new one, of up to 64 letters, digits and hyphens.',
      );
    const free = wanted ?? freeName(fileNameFromText(goal), (name) => taken.includes(name));
    writeVaultFile(
      app,
      vaultPath(app, 'tasks', `${free}.md`),
      newTaskText({ project, created: app.machine.now().toISOString() }, goal, criteria),
    );
    return free;
  });
  return readTaskForDisplay(app, id);
}

export function rewriteTask(
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  id: string,
  edit: (text: string, task: Task) => string,
): Task {
  changeVaultUnderLock(app, 'tasks', () => {
    const { task, text } = readTask(app, id);
    writeVaultFile(app, task.path, edit(text, task));
  });
  return readTaskForDisplay(app, id);
}

export function recordTaskProgress(
  app: AppWithStore,
  id: string,
  { text, handoff, evidence = [], hash }: TaskProgress,
  launchId?: string,
): Task {
  if (!text && !handoff && !evidence.length)
    throw invalidFieldError('text', 'There is nothing to record.', 'Give text, a handoff or evidence.');
  throwIfTextHoldsSecret(app, { text, handoff, evidence: evidence.map((one) => one.text) });
  const launch = launchId === undefined ? undefined : launchById(app.db, launchId);
  const at = `${app.machine.now().toISOString().slice(0, 16).replace('T', ' ')} UTC${launch ? `, from ${launch.harness} in launch ${launch.id}` : ''}`;
  return rewriteTask(app, id, (before, { criteria, checkpoints, path, hash: current }) => {
    throwIfEditedSinceRead(`The task ${id}`, current, hash);
    let after = evidence.reduce((file, one) => {
      const changed = withCriterionEvidence(file, one.criterion, one.text);
      if (changed) return changed;
      throw invalidFieldError(
        'criterion',
        `There is no criterion ${one.criterion}.`,
        `Give a number from 1 to ${criteria.length}.`,
      );
    }, before);
    if (text) after = withTaskProgressEntry(after, 'Checkpoint', at, text);
    if (handoff) after = withTaskProgressEntry(after, 'Handoff', at, handoff);
    if (!(text ?? handoff) || parseTask(path, after).checkpoints.length > checkpoints.length) return after;
    throw new UserError('conflict', {
      code: 'file-unreadable',
      message: `${path} ends inside a code block or comment, where this would not be read.`,
      fix: 'Close that, and try again.',
    });
  });
}

export const completeTask = (app: Pick<App, 'events' | 'files' | 'host' | 'machine'>, id: string): Task =>
  rewriteTask(app, id, (text, { criteria, path }) => {
    const open = criteria.filter(({ evidence }) => !evidence.length).map(({ number }) => number);
    if (!criteria.length)
      throw new UserError('conflict', {
        code: 'evidence-missing',
        message: 'This task has no criteria.',
        fix: `Add one: bindery task edit ${shellWord(id)} -c "CRITERION"`,
      });
    if (!open.length) return withUpdatedFrontMatter(path, text, { status: 'done' });
    throw new UserError('conflict', {
      code: 'evidence-missing',
      message: `${open.length > 1 ? `Criteria ${open.join(', ')} have` : `Criterion ${open[0]} has`} no evidence.`,
      fix: `Add it: bindery task evidence ${shellWord(id)} ${open[0]} "WHAT SHOWS IT"`,
    });
  });
