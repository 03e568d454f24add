import { z } from 'zod';
import { MAY_GUESS_PROJECT, resolveProject } from '../../../core';
import { launchById } from '../../../db/launches';
import { UserError } from '../../../system/user-error';
import { listTasks, TASK_PROGRESS_FIELDS, recordTaskProgress } from '../../vault/tasks';
import { defineMcpTool } from './tool';

export const taskCheckpointMcpTool = defineMcpTool({
  name: 'checkpoint',
  description:
    'Record progress on a task. Before you stop, leave a handoff, which the next agent gets, in any harness.',
  input: z.object({ task: z.string().optional().describe("Defaults to this launch's."), ...TASK_PROGRESS_FIELDS }),
  writes: true,
  run(app, { cwd, launch }, { task, ...progress }) {
    const own = launchById(app.db, launch ?? '')?.details?.task;
    const project = resolveProject(app, { cwd }, MAY_GUESS_PROJECT).id;
    const open = listTasks(app, project ?? '')
      .filter(({ status }) => status === 'open')
      .map(({ id }) => id);
    const id = task ?? own;
    if (id === undefined || (id !== own && !open.includes(id)))
      throw new UserError('not-found', {
        code: 'task-unknown',
        message: 'Name an open task of this project.',
        fix: `They are: ${open.join(', ') || 'none'}.`,
      });
    return recordTaskProgress(app, id, progress, launch).briefing;
  },
});
