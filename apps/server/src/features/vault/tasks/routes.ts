import { fields, Id, pageOf } from '@bindery/schema';
import { z } from 'zod';
import { paginateBySortKey, PAGING_QUERY_FIELDS, BooleanQueryParam, defineRoute } from '../../../core';
import { archiveTask, restoreTask } from './archive';
import { editTask } from './edit';
import { listTasks, readTaskForDisplay } from './read';
import { NewTask, RemovedTask, Task, TaskEdit, TaskProgress } from './schema';
import { addTask, completeTask, recordTaskProgress } from './tasks';

export const taskRoutes = [
  defineRoute({
    method: 'GET',
    path: '/v1/tasks',
    summary: 'List tasks, the open ones first',
    query: fields({ ...PAGING_QUERY_FIELDS, project: Id.optional(), removed: BooleanQueryParam }),
    reply: pageOf(Task).extend({ total: z.int(), open: z.int().describe('On all pages.') }),
    movesIfSlow: true,
    handle({ app, query }) {
      const tasks = listTasks(app, query.project, query);
      const page = paginateBySortKey(tasks, ({ status, id }) => `${Number(status === 'done')}${id}`, query);
      return { ...page, total: tasks.length, open: tasks.filter(({ status }) => status === 'open').length };
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/tasks',
    summary: 'Set a goal, with its acceptance criteria',
    body: NewTask,
    reply: Task,
    statuses: [201],
    handle: ({ app, body }) => addTask(app, body()),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/tasks/:id',
    summary: 'Read one task',
    reply: Task,
    handle: ({ app, params }) => readTaskForDisplay(app, params.id),
  }),
  defineRoute({
    method: 'PATCH',
    path: '/v1/tasks/:id',
    summary: "Change a task's goal or criteria, and keep the rest of its file",
    body: TaskEdit,
    reply: Task,
    handle: ({ app, params, body }) => editTask(app, params.id, body()),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/tasks/:id',
    summary: 'Remove a task, whose file goes to the archive',
    reply: RemovedTask,
    handle: ({ app, params }) => archiveTask(app, params.id),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/tasks/:id/restore',
    summary: 'Bring back a removed task',
    reply: Task,
    handle: ({ app, params }) => restoreTask(app, params.id),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/tasks/:id/checkpoints',
    summary: 'Record progress, a handoff or evidence',
    body: TaskProgress,
    reply: Task,
    handle: ({ app, params, body }) => recordTaskProgress(app, params.id, body()),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/tasks/:id/complete',
    summary: 'Complete a task whose criteria all have evidence',
    reply: Task,
    handle: ({ app, params }) => completeTask(app, params.id),
  }),
] as const;
