import { plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { announce } from '../../api/notice';
import { createDraft } from '../../components/draft';
import { Checkbox, Form, TextInput } from '../../components/inputs';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { StrandedEdit } from './stranded-edit';
import { RemovedTaskCard, TaskCard } from './task-card';
import { linesOf } from './task-changes';

const TABS = [
  ['', 'Current'],
  ['true', 'Removed'],
] as const;

function NewTask() {
  const [search] = useUrlState();
  const { draft, change, clear } = createDraft('new task', { goal: '', criteria: '', id: '' });
  const add = createAction(async () => {
    const { goal, criteria, id } = draft();
    const json = { project: search.project, goal, criteria: linesOf(criteria), id: id.trim() || undefined };
    const task = await api(v1.tasks.$post, { json });
    clear();
    announce(`Added the task ${task.id}${task.project ? ` to ${task.project}` : ''}.`);
  });
  return (
    <Card title="New task">
      <Form label="New task" onSubmit={add.run}>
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
        <div class="row controls">
          <TextInput label="Id" placeholder="Made from the goal" value={draft().id} onChange={(id) => change({ id })} />
          <WriteButton class="primary" busy={add.busy()}>
            Add the task
          </WriteButton>
        </div>
      </Form>
    </Card>
  );
}

const verdictOf = ({ open, total, isRemoved }: Reply<typeof v1.tasks.$get> & { isRemoved: boolean }) =>
  isRemoved
    ? `${plural(total, 'task has', 'tasks have')} been removed.`
    : `${plural(open, 'task is', 'tasks are')} open.`;

export function TasksPage() {
  const [search, setSearch] = useUrlState<{ cursor: string; removed: '' | 'true'; all: string }>();
  // The answer says which list it is, since it stays on show while the other one loads.
  const tasks = createLive(
    () => ({
      project: search.all ? undefined : search.project,
      removed: search.removed ? true : undefined,
      cursor: search.cursor,
      limit: 20,
    }),
    async (query, signal) => ({ ...(await api(v1.tasks.$get, { query, signal })), isRemoved: Boolean(query.removed) }),
  );
  const [edited, setEdited] = createSignal<readonly string[]>([]);
  const noteEdit = (id: string) => setEdited((ids) => [...new Set([...ids, id])]);
  const isListed = (id: string) => !tasks.value?.isRemoved && tasks.value?.items.some((task) => task.id === id);
  return (
    <>
      <Verdict
        title="Tasks"
        detail="A launch with a task gets its goal and the latest handoff, whichever harness wrote that."
        actions={
          <>
            <Show when={search.project}>
              <Checkbox
                label="Every project"
                value={Boolean(search.all)}
                onChange={(all) => setSearch({ all: all ? '1' : '', cursor: '' })}
              />
            </Show>
            <Tabs
              label="Which tasks"
              tabs={TABS}
              current={search.removed ?? ''}
              onPick={(removed) => setSearch({ removed, cursor: '' })}
            />
          </>
        }
      >
        {tasks.value ? verdictOf(tasks.value) : 'Tasks'}
      </Verdict>
      <For each={edited().filter((id) => !isListed(id))}>{(id) => <StrandedEdit id={id} />}</For>
      <Loaded live={tasks}>
        {(page) => (
          <>
            <For each={page().items}>
              {(task) => (
                <Show when={!page().isRemoved && task.id} keyed fallback={<RemovedTaskCard task={task} />}>
                  <TaskCard task={task} onEdit={noteEdit} />
                </Show>
              )}
            </For>
            <Show when={page().total > page().items.length}>
              <p class="muted">
                This page shows {page().items.length} of {plural(page().total, 'task')}.
              </p>
            </Show>
            <Pager next={page().next} />
          </>
        )}
      </Loaded>
      <Show when={!search.removed}>
        <NewTask />
      </Show>
    </>
  );
}
