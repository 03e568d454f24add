import type { Launch, LaunchRequest } from '@bindery/schema';
import { A, useNavigate } from '@solidjs/router';
import { createSignal, Show, untrack } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { token } from '../../api/token';
import { createDraft } from '../../components/draft';
import { Form, Select } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { revealProblem } from '../../components/reveal';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { placeOf } from '../../view/place';
import { choicesAfter, optionsOf, WORKSPACES } from './choices';
import { LaunchPreview } from './launch-preview';
import { bindingError, OptionFields } from './option-fields';

const INHERITED = ['', "The Profile's"] as const;

/** Starts a launch, or with `resumes` continues one. */
export function LaunchForm(props: { resumes?: Launch }) {
  const [search, setSearch] = useUrlState<{ use: string; on: string; task: string }>();
  const link = useLink();
  const navigate = useNavigate();
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();
  const { draft, change, clear } = untrack(() =>
    createDraft(`launch ${props.resumes?.id}`, choicesAfter(props.resumes)),
  );
  const bases = createQuery(v1.bases.$get, () => (props.resumes ? undefined : { limit: 1000 }));
  const aliases = () => bases.value?.items.filter(({ managed }) => !managed).map(({ alias }) => alias) ?? [];
  const profile = () => search.use ?? props.resumes?.profile ?? 'coder';
  const building = () =>
    start.busy() && bases.value?.items.find((base) => base.state === 'building' && base.profile === profile())?.launch;

  // A launch never guesses, so a new one names the place that this shows. A follow-up's place is its launch's.
  const view = createQuery(v1.explain.$get, () =>
    props.resumes
      ? undefined
      : { profile: profile(), harness: search.on, project: search.project, task: token() ? search.task : undefined },
  );
  const shown = () => (view.pending ? undefined : view.value);
  const place = () => {
    const known = shown();
    return known ? placeOf(known) : { project: search.project };
  };
  const isReady = () => Boolean(props.resumes ?? shown());
  const tasks = createQuery(v1.tasks.$get, () =>
    token() && place().project ? { project: place().project } : undefined,
  );
  const openTasks = () => tasks.value?.items.filter(({ status }) => status !== 'done').map(({ id }) => id) ?? [];

  const request = (): LaunchRequest => ({
    profile: profile(),
    ...(props.resumes ? { resume: props.resumes.id } : { harness: search.on, task: search.task, ...place() }),
    ...optionsOf(draft(), props.resumes),
  });
  const start = createAction(async (body: LaunchRequest) => {
    const started = await api(v1.launches.$post, { json: body });
    clear();
    if ('id' in started) navigate(link(`/launches/${started.id}`));
  });
  const [checked, setChecked] = createSignal(false);
  function submit(): void {
    setChecked(true);
    if (draft().bindings.some(bindingError)) revealProblem();
    else if (isReady()) start.run(request());
  }
  return (
    <Card
      title={props.resumes ? 'Resume this session' : `New launch${search.task ? ` for the task ${search.task}` : ''}`}
    >
      <div class="columns">
        <Form label="Launch" onSubmit={submit}>
          <div class="row">
            <Select
              label="Profile"
              value={profile()}
              options={profiles()}
              onChange={(use) => setSearch({ use }, true)}
            />
            <Show when={!props.resumes}>
              <Select
                label="Harness"
                value={search.on ?? ''}
                options={[INHERITED, ...harnesses()]}
                onChange={(on) => setSearch({ on }, true)}
              />
              <Select
                label="Base"
                value={draft().base}
                options={[INHERITED, 'default', ...aliases(), 'none']}
                onChange={(base) => change({ base })}
              />
              <Select
                label="Workspace"
                value={draft().workspace}
                options={[INHERITED, ...WORKSPACES]}
                onChange={(workspace) => change({ workspace })}
              />
              <Show when={search.task ?? openTasks().length}>
                <Select
                  label="Task"
                  value={search.task ?? ''}
                  options={[['', 'None'], ...openTasks()]}
                  onChange={(task) => setSearch({ task }, true)}
                />
              </Show>
            </Show>
          </div>
          <OptionFields choices={draft()} past={props.resumes} checked={checked()} onChange={change} />
          <Show when={building()}>
            {(id) => (
              <p class="note" role="status">
                The base is being built first.{' '}
                <A href={link(`/launches/${id()}`)} target="_blank">
                  Watch its warm-up
                </A>
              </p>
            )}
          </Show>
          <ProblemNote problem={start.problem()} />
          <div>
            <WriteButton class="primary" busy={start.busy()} disabled={!isReady()}>
              {props.resumes ? 'Resume' : 'Launch'}
            </WriteButton>
          </div>
        </Form>
        <LaunchPreview view={view} request={request()} />
      </div>
    </Card>
  );
}
