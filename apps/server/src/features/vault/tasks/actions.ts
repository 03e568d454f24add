import {
  type App,
  type CatalogContext,
  type Cell,
  MAY_GUESS,
  paint,
  placeFrom,
  type PlaceOptions,
  printResult,
  resolveProject,
  type StoreContext,
  stripControlChars,
  table,
  validateOptions,
} from '../../../core';
import { LAUNCH_VARIABLE } from '../../../system/process-tree';
import { taskBriefing } from './markdown';
import { NewTask, type Task, TaskProgress } from './schema';
import { addTask, completeTask, listTasks, recordProgress, showTask } from './tasks';

const summary = (tasks: readonly Task[]) =>
  table(
    tasks.map(({ id, status, criteria, goal }): Cell[] => [
      id,
      [status, status === 'done' ? paint.green : paint.cyan],
      [`${criteria.filter(({ evidence }) => evidence.length).length} of ${criteria.length} proven`, paint.dim],
      goal,
    ]),
    [],
    '',
  ).join('\n');

const reportTask = (options: PlaceOptions, task: Task) => printResult(options, task, () => summary([task]));

const record = (app: StoreContext, id: string, progress: unknown, options: PlaceOptions) =>
  reportTask(
    options,
    recordProgress(app, id, validateOptions(TaskProgress, progress), app.machine.env[LAUNCH_VARIABLE]),
  );

export function taskAddCommand(
  app: CatalogContext,
  goal: string,
  options: PlaceOptions & { criterion: string[]; id?: string },
): void {
  const fields = { goal, criteria: options.criterion, id: options.id, ...placeFrom(app, options) };
  reportTask(options, addTask(app, validateOptions(NewTask, fields)));
}

export function taskListCommand(app: CatalogContext, options: PlaceOptions & { all?: boolean }): void {
  const { id } = resolveProject(app, placeFrom(app, options), MAY_GUESS);
  const items = listTasks(app, options.all ? undefined : (id ?? undefined));
  printResult(
    options,
    { items, next: null },
    () => summary(items) || 'There is no task. Try: bindery task add GOAL -c CRITERION',
  );
}

export const taskShowCommand = (
  app: Pick<App, 'files' | 'host' | 'machine'>,
  id: string,
  options: PlaceOptions,
): void =>
  printResult(options, showTask(app, id), (task) => stripControlChars(`${taskBriefing(task)}\n\n${task.path}`));

export const taskCheckpointCommand = (app: StoreContext, id: string, text: string, options: PlaceOptions): void =>
  record(app, id, { text }, options);

export const taskHandoffCommand = (app: StoreContext, id: string, text: string, options: PlaceOptions): void =>
  record(app, id, { handoff: text }, options);

export const taskEvidenceCommand = (
  app: StoreContext,
  id: string,
  criterion: string,
  text: string,
  options: PlaceOptions,
): void => record(app, id, { evidence: [{ criterion, text }] }, options);

export const taskCompleteCommand = (
  app: Pick<App, 'events' | 'files' | 'host' | 'machine'>,
  id: string,
  options: PlaceOptions,
): void => reportTask(options, completeTask(app, id));
