import type { Feature } from '../../../core';
import { taskCommands } from './commands';
import { injectTask } from './in-view';

export { PROGRESS_FIELDS } from './schema';
export { listTasks } from './read';
export { recordProgress } from './tasks';

/** Goals with criteria, and handoffs from one agent to the next. */
export const tasksFeature = {
  name: 'tasks',
  commands: {
    heading: 'Remember:',
    declare: taskCommands,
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
