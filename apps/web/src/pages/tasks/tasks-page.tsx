import { plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, type Body, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { createDraft } from '../../components/draft';
import { Form, TextInput } from '../../components/inputs';
import { Card, Verdict } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Some } from '../../components/some';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { TaskCard } from './task-card';

export function TasksPage() {
  const [search] = useUrlState<{ cursor: string }>();
  const tasks = createQuery(v1.tasks.$get, () => ({ project: search.project, cursor: search.cursor, limit: 1000 }));
  const { draft, change, clear } = createDraft('new task', { goal: '', criteria: '' });
  const add = createAction((body: Body<typeof v1.tasks.$post>) => api(v1.tasks.$post, { json: body }).then(clear));
  const submit = () =>
    add.run({
      project: search.project,
      goal: draft().goal,
      criteria: draft()
        .criteria.split('\n')
        .filter((line) => line.trim()),
    });
  const verdict = ({ items, next }: Reply<typeof v1.tasks.$get>) => {
    const open = items.filter(({ status }) => status === 'open').length;
    return `${plural(open, 'task is', 'tasks are')} open${(next ?? search.cursor) ? ' on this page' : ''}.`;
  };
  return (
    <>
      <Verdict
        title="Tasks"
        detail="A launch with a task gets its goal and the latest handoff, whichever harness wrote that."
      >
        {tasks.value ? verdict(tasks.value) : 'Tasks'}
      </Verdict>
      <ProblemNote problem={tasks.problem} />
      <Some each={tasks.value?.items ?? []} first={10}>
        {(task) => (
          <Show when={task.id} keyed>
            <TaskCard task={task} />
          </Show>
        )}
      </Some>
      <Pager next={tasks.value?.next ?? null} />
      <Card title="New task">
        <Form label="New task" onSubmit={submit}>
          <TextInput required label="Goal" value={draft().goal} onChange={(goal) => change({ goal })} />
          <TextInput
            required
            rows={3}
            label="Acceptance criteria"
            hint="One on each line"
            value={draft().criteria}
            onChange={(criteria) => change({ criteria })}
          />
          <ProblemNote problem={add.problem()} />
          <div>
            <WriteButton class="primary">Add the task</WriteButton>
          </div>
        </Form>
      </Card>
    </>
  );
}
