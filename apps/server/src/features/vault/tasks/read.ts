import { readText } from '@bindery/engine';
import { shellWord } from '@bindery/schema';
import type { App } from '../../../core';
import { notFoundError } from '../../../system/user-error';
import { readVaultFileForEdit, vaultPath } from '../files';
import { redactSecretsInValue } from '../secrets';
import { parseTask } from './markdown';
import type { Task } from './schema';

interface Where {
  /** In the archive. */
  readonly removed?: boolean;
}

export const taskPath = (app: Pick<App, 'machine'>, id: string, { removed }: Where = {}): string =>
  vaultPath(app, 'tasks', removed ? 'archive' : '', `${id}.md`);

export const taskIds = (app: Pick<App, 'host' | 'machine'>, { removed }: Where = {}): string[] =>
  app.host
    .list(vaultPath(app, 'tasks', removed ? 'archive' : ''))
    .filter((name) => /^[^.].*\.md$/.test(name))
    .map((name) => name.slice(0, -3))
    .sort();

/** The id is looked up in the folder's listing, so that it cannot name a file elsewhere. */
export function requireTaskPath(app: Pick<App, 'host' | 'machine'>, id: string, where: Where = {}): string {
  const known = taskIds(app, where);
  if (known.includes(id)) return taskPath(app, id, where);
  if (where.removed)
    throw notFoundError('task', id, { known, field: 'task', fix: 'List them with "bindery task list --removed".' });
  if (taskIds(app, { removed: true }).includes(id))
    throw notFoundError('task', id, {
      field: 'task',
      fix: `It was removed. Bring it back: bindery task restore ${shellWord(id)}`,
    });
  throw notFoundError('task', id, { known, field: 'task', fix: 'List them with "bindery task list".' });
}

export function readTask(app: Pick<App, 'host' | 'machine'>, id: string): { task: Task; text: string } {
  const path = requireTaskPath(app, id);
  const text = readVaultFileForEdit(app.host, path);
  if (text !== undefined) return { task: parseTask(path, text), text };
  throw notFoundError('task', id, { field: 'task', fix: `${path} is a link that leads nowhere: mend or remove it.` });
}

export const readTaskForDisplay = (app: Pick<App, 'files' | 'host' | 'machine'>, id: string): Task =>
  redactSecretsInValue(
    app,
    app.files.track(() => readTask(app, id).task),
  );

/** A file that cannot be read is a task too, whose goal says so. */
export function readTaskOrErrorPlaceholder({ host }: Pick<App, 'host'>, path: string): Task {
  const text = readText(host, path);
  return parseTask(path, typeof text === 'string' ? text : `# This file ${text.detail}`);
}

export function listTasks(
  app: Pick<App, 'files' | 'host' | 'machine'>,
  project: string | undefined,
  where: Where = {},
): Task[] {
  const tasks = app.files.track(() =>
    taskIds(app, where).map((id) => readTaskOrErrorPlaceholder(app, taskPath(app, id, where))),
  );
  return redactSecretsInValue(
    app,
    tasks.filter((task) => project === undefined || (task.project ?? project) === project),
  );
}
