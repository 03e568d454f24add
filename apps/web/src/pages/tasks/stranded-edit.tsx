import { For, Show, untrack } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { Card } from '../../components/layout';
import { createTaskDraft, linesOf } from './task-changes';

/** For a task that left the list with its editor open. It shows nothing if the task is only on another page. */
export function StrandedEdit(props: { id: string }) {
  const { draft, clear } = createTaskDraft(untrack(() => props.id));
  const task = createLive(
    () => (draft().isOpen ? props.id : undefined),
    (id, signal) => api(v1.tasks[':id'].$get, { param: { id }, signal }),
  );
  const typed = () => [draft().goal?.to, ...Object.values(draft().reworded), ...linesOf(draft().added)].filter(Boolean);
  return (
    <Show when={task.problem?.code === 'task-unknown'}>
      <Card title={`Your edit of ${props.id}`}>
        <p class="note warn" role="alert">
          This task was removed while you were editing it. Restore it from the Removed tab to go on with your edit.
        </p>
        <For each={typed()}>{(text) => <p class="line prose">{text}</p>}</For>
        <button type="button" class="more" onClick={clear}>
          Discard my edit
        </button>
      </Card>
    </Show>
  );
}
