import {
  type App,
  type Cell,
  MAY_GUESS,
  paint,
  placeFrom,
  type PlaceOptions,
  report,
  resolveProject,
  stripControlChars,
  table,
  validateOptions,
  withApp,
} from '../../../core';
import { LAUNCH_VARIABLE } from '../../../system/process-tree';
import { briefing } from './markdown';
import { NewTask, Progress, type Task } from './schema';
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

const changing = (options: PlaceOptions, change: (app: App) => Promise<Task>) =>
  withApp(async (app) => report(options, await change(app), (task) => summary([task])));

const recording = (id: string, progress: unknown, options: PlaceOptions) =>
  changing(options, (app) =>
    recordProgress(app, id, validateOptions(Progress, progress), app.machine.env[LAUNCH_VARIABLE]),
  );

export const add = (goal: string, options: PlaceOptions & { criterion: string[]; id?: string }): Promise<void> =>
  changing(options, (app) =>
    addTask(
      app,
      validateOptions(NewTask, { goal, criteria: options.criterion, id: options.id, ...placeFrom(app, options) }),
    ),
  );

export const list = (options: PlaceOptions & { all?: boolean }): Promise<void> =>
  withApp(async (app) => {
    const { id } = resolveProject(app, placeFrom(app, options), MAY_GUESS);
    const items = await listTasks(app, options.all ? undefined : (id ?? undefined));
    report(
      options,
      { items, next: null },
      () => summary(items) || 'There is no task. Try: bindery task add GOAL -c CRITERION',
    );
  });

export const show = (id: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) =>
    report(options, await showTask(app, id), (task) => stripControlChars(`${briefing(task)}\n\n${task.path}`)),
  );

export const checkpoint = (id: string, text: string, options: PlaceOptions): Promise<void> =>
  recording(id, { text }, options);

export const handoff = (id: string, text: string, options: PlaceOptions): Promise<void> =>
  recording(id, { handoff: text }, options);

export const evidence = (id: string, criterion: string, text: string, options: PlaceOptions): Promise<void> =>
  recording(id, { evidence: [{ criterion, text }] }, options);

export const complete = (id: string, options: PlaceOptions): Promise<void> =>
  changing(options, (app) => completeTask(app, id));
