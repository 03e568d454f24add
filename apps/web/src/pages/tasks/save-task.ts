import { api, v1 } from '../../api/client';
import { announce } from '../../api/notice';
import { editOf, keyedCriteria, type Task, type TaskChanges } from './task-changes';

/** Saves the changes, with an Undo that brings back the goal, the criteria and the evidence of those that went. */
export async function saveTask(task: Task, changes: TaskChanges): Promise<void> {
  const param = { id: task.id };
  const edit = editOf(task, changes);
  const before = keyedCriteria(task);
  const kept = before.filter(({ key }) => !changes.dropped.includes(key));
  const goal = edit.goal && task.goal;
  const criteria = before.map((one) =>
    kept.includes(one)
      ? { number: kept.indexOf(one) + 1, text: one.key in changes.reworded ? one.text : undefined }
      : one.text,
  );
  const evidence = before
    .filter((one) => !kept.includes(one))
    .flatMap(({ number, evidence: texts }) => texts.map((text) => ({ criterion: number, text })));

  const saved = await api(v1.tasks[':id'].$patch, { param, json: edit });
  async function undo(): Promise<void> {
    const json = { goal, criteria: edit.criteria && criteria, hash: saved.hash };
    const { hash } = await api(v1.tasks[':id'].$patch, { param, json });
    if (evidence.length) await api(v1.tasks[':id'].checkpoints.$post, { param, json: { evidence, hash } });
  }
  // No edit can leave a task without criteria, so its first ones cannot be taken back.
  announce(`Saved "${saved.goal}".`, edit.criteria && !before.length ? undefined : undo);
}
