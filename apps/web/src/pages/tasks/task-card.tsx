import { A } from '@solidjs/router';
import { createEffect, For, Show, untrack } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createProblemReset } from '../../api/live';
import { announce } from '../../api/notice';
import { Badge } from '../../components/badge';
import { Code } from '../../components/code';
import { shortPath } from '../../components/format';
import { Card } from '../../components/layout';
import { ProblemNote, withFix } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { ProgressForm } from './progress-form';
import { createTaskDraft, type Task } from './task-changes';
import { TaskEditor } from './task-editor';

const restoreTask = (id: string) => api(v1.tasks[':id'].restore.$post, { param: { id } });

const TaskState = (props: { task: Task }) => (
  <div class="columns">
    <ol class="criteria">
      <For each={props.task.criteria}>
        {(criterion) => (
          <li>
            {criterion.text}{' '}
            <Badge is={criterion.evidence.length ? 'done' : 'unproven'}>
              {criterion.evidence.length ? 'proven' : 'no evidence'}
            </Badge>
            <For each={criterion.evidence}>{(evidence) => <p class="muted prose">{evidence}</p>}</For>
          </li>
        )}
      </For>
    </ol>
    <div>
      <Some each={props.task.checkpoints.toReversed()} first={2}>
        {(entry) => (
          <div class="line">
            <small class="muted">
              {entry.kind}, {entry.at}
            </small>
            <p class="prose">{entry.text}</p>
          </div>
        )}
      </Some>
    </div>
  </div>
);

export function RemovedTaskCard(props: { task: Task }) {
  const restore = createAction(async () => announce(`Restored "${(await restoreTask(props.task.id)).goal}".`));
  return (
    <Card
      title={props.task.goal}
      aside={
        <WriteButton class="small" label={`Restore ${props.task.id}`} onClick={restore.run}>
          Restore
        </WriteButton>
      }
    >
      <ProblemNote problem={restore.problem()} />
      <TaskState task={props.task} />
    </Card>
  );
}

export function TaskCard(props: { task: Task; onEdit: (id: string) => void }) {
  const link = useLink();
  const id = untrack(() => props.task.id);
  const { draft, change, clear } = createTaskDraft(id);
  createEffect(() => draft().isOpen && props.onEdit(id));
  const complete = createAction(async () =>
    announce(`Completed "${(await api(v1.tasks[':id'].complete.$post, { param: { id } })).goal}".`),
  );
  createProblemReset(complete, () => props.task.criteria);
  const completeProblem = () =>
    withFix(
      complete.problem(),
      'evidence-missing',
      props.task.criteria.length ? 'Choose "Evidence for" under Record, and say what shows it.' : 'Add one with Edit.',
    );
  const remove = createAction(async () => {
    const { goal, archivedAs } = await api(v1.tasks[':id'].$delete, { param: { id } });
    announce(`Removed "${goal}".`, () => restoreTask(archivedAs));
  });
  let editButton: HTMLElement | undefined;
  function closeEditor(): void {
    clear();
    editButton?.focus();
  }
  return (
    <Card
      title={props.task.goal}
      aside={
        <span class="row">
          <span class="muted">{props.task.project ? `${id} in ${props.task.project}` : id}</span>
          <Badge is={props.task.status} />
          <Show when={props.task.status === 'open'}>
            <A href={link('/launches', { new: '1', task: id, project: props.task.project ?? undefined })}>Launch…</A>
            <WriteButton class="small" onClick={complete.run}>
              Complete
            </WriteButton>
          </Show>
          <button
            class="small"
            ref={(element) => (editButton = element)}
            aria-label={`Edit ${id}`}
            onClick={() => change({ isOpen: true })}
          >
            Edit…
          </button>
          <WriteButton class="small" label={`Remove ${id}`} onClick={remove.run}>
            Remove
          </WriteButton>
        </span>
      }
    >
      <ProblemNote problem={completeProblem() ?? remove.problem()} />
      <Show
        when={!draft().isOpen}
        fallback={<TaskEditor task={props.task} changes={draft()} onChange={change} onClose={closeEditor} />}
      >
        <TaskState task={props.task} />
        <ProgressForm task={props.task} />
        <details>
          <summary>What an agent is told</summary>
          <Code label={`the briefing of ${id}`} text={props.task.briefing} />
          <small class="muted">{shortPath(props.task.path)}</small>
        </details>
      </Show>
    </Card>
  );
}
