import type { Feature } from '../../../core';
import { declareTaskCommands } from './commands';
import { injectTask } from './in-view';

export { TASK_PROGRESS_FIELDS } from './schema';
export { listTasks } from './read';
export { recordTaskProgress } from './tasks';

/** Goals with criteria, and handoffs from one agent to the next. */
export const tasksFeature = {
  name: 'tasks',
  commands: {
    heading: 'Remember:',
    declare: declareTaskCommands,
    flags: [
      { command: 'run', syntax: '--task <id>', description: "give the agent this task's goal and latest handoff" },
      { command: 'explain', syntax: '--task <id>', description: 'as for a launch with this task' },
    ],
  },
  routes: async () => (await import('./routes')).taskRoutes,
  hooks: {
    tag: 'task',
    extendView: injectTask,
    beforeResume: (request, past) => ({ task: request.task ?? past.task }),
    beforeLaunch: (_, { request }) => ({ details: { task: request.task } }),
  },
} satisfies Feature;
