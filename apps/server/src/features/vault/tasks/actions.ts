import { shellWord } from '@bindery/schema';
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
import { invalidField } from '../../../system/user-error';
import { removeTask, restoreTask } from './archive';
import { editTask, unknownCriterion } from './edit';
import { listTasks, readTask, showTask } from './read';
import { NewTask, type Task, TaskEdit, TaskProgress } from './schema';
import { addTask, completeTask, recordProgress } from './tasks';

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

export function taskListCommand(
  app: CatalogContext,
  options: PlaceOptions & { all?: boolean; removed?: boolean },
): void {
  const { id } = resolveProject(app, placeFrom(app, options), MAY_GUESS);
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
  options: PlaceOptions,
): void => printResult(options, showTask(app, id), (task) => stripControlChars(`${task.briefing}\n\n${task.path}`));

export function taskEditCommand(
  app: StoreContext,
  id: string,
  options: PlaceOptions & { goal?: string; criterion?: string[]; reword?: string[]; drop?: string[] },
): void {
  const { goal, criterion: added = [], reword = [], drop = [] } = options;
  const { criteria: before, hash } = readTask(app, id).task;
  const reworded = new Map(
    reword.map((pair) => {
      const [, number, text] = /^(\d+)=(.*)/s.exec(pair) ?? [];
      if (number) return [number, text];
      throw invalidField(
        'reword',
        'This names no criterion.',
        'Give its number first, as in --reword "2=The new text".',
      );
    }),
  );
  const named = [...reworded.keys(), ...drop];
  const unknown = named.find((given) => !before.some(({ number }) => String(number) === given));
  if (unknown !== undefined) throw unknownCriterion(unknown, before.length);
  const kept = before
    .filter(({ number }) => !drop.includes(String(number)))
    .map(({ number }) => ({ number, text: reworded.get(String(number)) }));
  const criteria = named.length + added.length ? [...kept, ...added] : undefined;
  printResult(options, editTask(app, id, validateOptions(TaskEdit, { goal, criteria, hash })), ({ briefing }) =>
    stripControlChars(briefing),
  );
}

export const taskRemoveCommand = (app: StoreContext, id: string, options: PlaceOptions): void =>
  printResult(options, removeTask(app, id), ({ goal, archivedAs }) =>
    stripControlChars(`Removed "${goal}". To take that back: bindery task restore ${shellWord(archivedAs)}`),
  );

export const taskRestoreCommand = (app: StoreContext, id: string, options: PlaceOptions): void =>
  reportTask(options, restoreTask(app, id));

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
