import { fields, Id, pageOf } from '@bindery/schema';
import { pageByKey, PAGING, route } from '../../../core';
import { NewTask, Task, TaskProgress } from './schema';
import { addTask, completeTask, listTasks, recordProgress, showTask } from './tasks';

export const taskRoutes = [
  route({
    method: 'GET',
    path: '/v1/tasks',
    summary: 'List tasks, the open ones first',
    query: fields({ ...PAGING, project: Id.optional() }),
    reply: pageOf(Task),
    handle: ({ app, query }) =>
      pageByKey(listTasks(app, query.project), ({ status, id }) => `${Number(status === 'done')}${id}`, query),
  }),
  route({
    method: 'POST',
    path: '/v1/tasks',
    summary: 'Set a goal, with its acceptance criteria',
    body: NewTask,
    reply: Task,
    statuses: [201],
    handle: ({ app, body }) => addTask(app, body()),
  }),
  route({
    method: 'GET',
    path: '/v1/tasks/:id',
    summary: 'Read one task',
    reply: Task,
    handle: ({ app, params }) => showTask(app, params.id),
  }),
  route({
    method: 'POST',
    path: '/v1/tasks/:id/checkpoints',
    summary: 'Record progress, a handoff or evidence',
    body: TaskProgress,
    reply: Task,
    handle: ({ app, params, body }) => recordProgress(app, params.id, body()),
  }),
  route({
    method: 'POST',
    path: '/v1/tasks/:id/complete',
    summary: 'Complete a task whose criteria all have evidence',
    reply: Task,
    handle: ({ app, params }) => completeTask(app, params.id),
  }),
] as const;
