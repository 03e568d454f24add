import { For, Index, onMount, Show } from 'solid-js';
import { createAction } from '../../api/live';
import { Checkbox, Form, TextInput } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import { saveTask } from './save-task';
import { editOf, keyedCriteria, orphanedRemovals, orphanedTexts, type Task, type TaskChanges } from './task-changes';

export function TaskEditor(props: {
  task: Task;
  changes: TaskChanges;
  onChange: (changes: Partial<TaskChanges>) => void;
  onClose: () => void;
}) {
  const edit = () => editOf(props.task, props.changes);
  const save = createAction(async () => {
    await saveTask(props.task, props.changes);
    props.onClose();
  });
  const setDropped = (key: string, isDropped: boolean) =>
    props.onChange({ dropped: [...props.changes.dropped.filter((one) => one !== key), ...(isDropped ? [key] : [])] });
  let goalBox: HTMLElement | undefined;
  onMount(() => goalBox?.querySelector('input')?.focus());
  return (
    <Form label={`Edit ${props.task.id}`} onSubmit={save.run}>
      <div ref={(element) => (goalBox = element)}>
        <TextInput
          required
          label="Goal"
          value={props.changes.goal?.to ?? props.task.goal}
          onChange={(to) => props.onChange({ goal: { from: props.changes.goal?.from ?? props.task.goal, to } })}
        />
      </div>
      <Show when={props.changes.goal && props.changes.goal.from !== props.task.goal}>
        <p class="note warn">The goal has changed since you began. Saving replaces "{props.task.goal}".</p>
      </Show>
      <Index each={keyedCriteria(props.task)}>
        {(one) => (
          <div class="row controls">
            <div class="grow">
              <TextInput
                required
                label={`Criterion ${one().number}${one().evidence.length ? ', with its evidence' : ''}`}
                disabled={props.changes.dropped.includes(one().key)}
                value={props.changes.reworded[one().key] ?? one().text}
                onChange={(text) => props.onChange({ reworded: { ...props.changes.reworded, [one().key]: text } })}
              />
            </div>
            <Checkbox
              label={`Remove ${one().number}`}
              value={props.changes.dropped.includes(one().key)}
              onChange={(isDropped) => setDropped(one().key, isDropped)}
            />
          </div>
        )}
      </Index>
      <For each={orphanedTexts(props.task, props.changes)}>
        {(text) => (
          <p class="note warn">A criterion that you reworded has changed since. Saving adds "{text}" as a new one.</p>
        )}
      </For>
      <For each={orphanedRemovals(props.task, props.changes)}>
        {(text) => (
          <p class="note warn">
            "{text}" has been reworded or removed since you ticked it. If it is still here, tick it again.
          </p>
        )}
      </For>
      <TextInput
        rows={2}
        label="New criteria"
        hint="One on each line"
        value={props.changes.added}
        onChange={(added) => props.onChange({ added })}
      />
      <ProblemNote problem={save.problem()} />
      <div class="row">
        <WriteButton class="primary" busy={save.busy()} disabled={edit().goal === undefined && !edit().criteria}>
          Save the task
        </WriteButton>
        <button type="button" onClick={() => props.onClose()}>
          Cancel
        </button>
      </div>
    </Form>
  );
}
