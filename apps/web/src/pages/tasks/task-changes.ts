// An edit is kept as changes, and laid over the task as it is now, so that what others did meanwhile survives.
import type { Body, Reply, v1 } from '../../api/client';
import { createDraft } from '../../components/draft';

export type Task = Reply<(typeof v1.tasks)[':id']['$get']>;
type TaskEdit = Body<(typeof v1.tasks)[':id']['$patch']>;

export interface TaskChanges {
  readonly isOpen: boolean;
  readonly goal?: { readonly from: string; readonly to: string };
  /** The new text of each criterion, by its key. */
  readonly reworded: Readonly<Record<string, string>>;
  readonly dropped: readonly string[];
  /** One criterion on each line. */
  readonly added: string;
}

const NO_CHANGES: TaskChanges = { isOpen: false, reworded: {}, dropped: [], added: '' };

export const createTaskDraft = (id: string) => createDraft(`task edit ${id}`, NO_CHANGES);

/** The bullet, number or box that a pasted list brings along. */
const LIST_MARKER = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?(?:\[[ xX]\]\s+)?/;

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(LIST_MARKER, ''))
    .filter((line) => line.trim());

/** A key is made of the text, since numbers shift when a criterion is added or removed. */
export const keyedCriteria = ({ criteria }: Task) =>
  criteria.map((one, index) => ({
    ...one,
    key: `${criteria.slice(0, index).filter(({ text }) => text === one.text).length} ${one.text}`,
  }));

/** The new texts of criteria that someone else has since reworded or removed. They are saved as new ones. */
export function orphanedTexts(task: Task, { reworded, dropped }: TaskChanges): string[] {
  const keys = keyedCriteria(task).map(({ key }) => key);
  return Object.entries(reworded)
    .filter(([key, text]) => !keys.includes(key) && !dropped.includes(key) && text.trim())
    .map(([, text]) => text);
}

/** The criteria that were ticked for removal, and that someone else has since reworded or removed. */
export function orphanedRemovals(task: Task, { dropped }: TaskChanges): string[] {
  const keys = keyedCriteria(task).map(({ key }) => key);
  return dropped.filter((key) => !keys.includes(key)).map((key) => key.slice(key.indexOf(' ') + 1));
}

export function editOf(task: Task, changes: TaskChanges): TaskEdit {
  const kept = keyedCriteria(task)
    .filter(({ key }) => !changes.dropped.includes(key))
    .map(({ number, key, text }) => ({
      number,
      text: changes.reworded[key] === text ? undefined : changes.reworded[key],
    }));
  const added = [...orphanedTexts(task, changes), ...linesOf(changes.added)];
  const isSame = !added.length && kept.filter(({ text }) => text === undefined).length === task.criteria.length;
  return {
    goal: changes.goal?.to === task.goal ? undefined : changes.goal?.to,
    criteria: isSame ? undefined : [...kept, ...added],
    hash: task.hash,
  };
}
