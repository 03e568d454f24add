import { shellWord } from '@bindery/schema';
import {
  type App,
  type AppWithCatalog,
  type TableCell,
  MAY_GUESS_PROJECT,
  stdoutPaint,
  placeRequestFromOptions,
  type ProjectOption,
  printResult,
  resolveProject,
  type AppWithStore,
  stripControlChars,
  formatTable,
  validateCommandOptions,
} from '../../../core';
import { LAUNCH_ID_VARIABLE } from '../../../system/process-tree';
import { invalidFieldError } from '../../../system/user-error';
import { archiveTask, restoreTask } from './archive';
import { editTask, unknownCriterionError } from './edit';
import { listTasks, readTask, readTaskForDisplay } from './read';
import { NewTask, type Task, TaskEdit, TaskProgress } from './schema';
import { addTask, completeTask, recordTaskProgress } from './tasks';

const summary = (tasks: readonly Task[]) =>
  formatTable(
    tasks.map(({ id, status, criteria, goal }): TableCell[] => [
      id,
      [status, status === 'done' ? stdoutPaint.green : stdoutPaint.cyan],
      [`${criteria.filter(({ evidence }) => evidence.length).length} of ${criteria.length} proven`, stdoutPaint.dim],
      goal,
    ]),
    [],
    '',
  ).join('\n');

const reportTask = (options: ProjectOption, task: Task) => printResult(options, task, () => summary([task]));

const record = (app: AppWithStore, id: string, progress: unknown, options: ProjectOption) =>
  reportTask(
    options,
    recordTaskProgress(app, id, validateCommandOptions(TaskProgress, progress), app.machine.env[LAUNCH_ID_VARIABLE]),
  );

export function taskAddCommand(
  app: AppWithCatalog,
  goal: string,
  options: ProjectOption & { criterion: string[]; id?: string },
): void {
  const fields = { goal, criteria: options.criterion, id: options.id, ...placeRequestFromOptions(app, options) };
  reportTask(options, addTask(app, validateCommandOptions(NewTask, fields)));
}

export function taskListCommand(
  app: AppWithCatalog,
  options: ProjectOption & { all?: boolean; removed?: boolean },
): void {
  const { id } = resolveProject(app, placeRequestFromOptions(app, options), MAY_GUESS_PROJECT);
  const items = listTasks(app, options.all ? undefined : (id ?? undefined), options);
  printResult(
    options,
    { items, next: null },
    () =>
      summary(items) ||
      (options.removed ? 'No task has been removed.' : 'There is no task. Try: bindery task add GOAL -c CRITERION'),
  );
}

export const taskShowCommand = (
  app: Pick<App, 'files' | 'host' | 'machine'>,
  id: string,
  options: ProjectOption,
): void =>
  printResult(options, readTaskForDisplay(app, id), (task) => stripControlChars(`${task.briefing}\n\n${task.path}`));

export function taskEditCommand(
  app: AppWithStore,
  id: string,
  options: ProjectOption & { goal?: string; criterion?: string[]; reword?: string[]; drop?: string[] },
): void {
  const { goal, criterion: added = [], reword = [], drop = [] } = options;
  const { criteria: before, hash } = readTask(app, id).task;
  const reworded = new Map(
    reword.map((pair) => {
      const [, number, text] = /^(\d+)=(.*)/s.exec(pair) ?? [];
      if (number) return [number, text];
      throw invalidFieldError(
        'reword',
        'This names no criterion.',
        'Give its number first, as in --reword "2=The new text".',
      );
    }),
  );
  const named = [...reworded.keys(), ...drop];
  const unknown = named.find((given) => !before.some(({ number }) => String(number) === given));
  if (unknown !== undefined) throw unknownCriterionError(unknown, before.length);
  const kept = before
    .filter(({ number }) => !drop.includes(String(number)))
    .map(({ number }) => ({ number, text: reworded.get(String(number)) }));
  const criteria = named.length + added.length ? [...kept, ...added] : undefined;
  printResult(options, editTask(app, id, validateCommandOptions(TaskEdit, { goal, criteria, hash })), ({ briefing }) =>
    stripControlChars(briefing),
  );
}

export const taskRemoveCommand = (app: AppWithStore, id: string, options: ProjectOption): void =>
  printResult(options, archiveTask(app, id), ({ goal, archivedAs }) =>
    stripControlChars(`Removed "${goal}". To take that back: bindery task restore ${shellWord(archivedAs)}`),
  );

export const taskRestoreCommand = (app: AppWithStore, id: string, options: ProjectOption): void =>
  reportTask(options, restoreTask(app, id));

export const recordTaskCheckpointCommand = (
  app: AppWithStore,
  id: string,
  text: string,
  options: ProjectOption,
): void => record(app, id, { text }, options);

export const recordTaskHandoffCommand = (app: AppWithStore, id: string, text: string, options: ProjectOption): void =>
  record(app, id, { handoff: text }, options);

export const recordTaskEvidenceCommand = (
  app: AppWithStore,
  id: string,
  criterion: string,
  text: string,
  options: ProjectOption,
): void => record(app, id, { evidence: [{ criterion, text }] }, options);

export const taskCompleteCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  id: string,
  options: ProjectOption,
): void => reportTask(options, completeTask(app, id));
