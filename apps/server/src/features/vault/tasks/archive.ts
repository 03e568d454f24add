// Removing a task moves its file, whole, into tasks/archive.
import { freeName } from '@bindery/engine';
import type { AppWithStore } from '../../../core';
import { changeVaultUnderLock, moveVaultFile } from '../files';
import { redactSecretsInValue } from '../secrets';
import { readTaskOrErrorPlaceholder, requireTaskPath, taskIds, taskPath } from './read';
import type { RemovedTask, Task } from './schema';

/** It gets another id if its own is taken there. */
const moveTask = (app: AppWithStore, id: string, removed: boolean): Task =>
  changeVaultUnderLock(app, 'tasks', () => {
    const from = requireTaskPath(app, id, { removed: !removed });
    const taken = taskIds(app, { removed }).map((one) => one.toLowerCase());
    const free = freeName(id, (name) => taken.includes(name.toLowerCase()));
    const to = taskPath(app, free, { removed });
    moveVaultFile(from, to);
    return redactSecretsInValue(app, readTaskOrErrorPlaceholder(app, to));
  });

export function archiveTask(app: AppWithStore, id: string): RemovedTask {
  const task = moveTask(app, id, true);
  return { ...task, id, archivedAs: task.id };
}

export const restoreTask = (app: AppWithStore, id: string): Task => moveTask(app, id, false);
