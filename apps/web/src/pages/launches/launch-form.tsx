import type { Launch, LaunchRequest } from '@bindery/schema';
import { A, useNavigate } from '@solidjs/router';
import { Show, untrack } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { token } from '../../api/token';
import { createDraft } from '../../components/draft';
import { Checkbox, Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { LaunchPreview } from './launch-preview';

const WORKSPACES = ['thread', 'assistant', 'none'] as const;
const INHERITED = ['', "The Profile's"] as const;

/** Starts a launch, or with `resumes` continues one. */
export function LaunchForm(props: { resumes?: Launch }) {
  const [search, setSearch] = useUrlState<{ use: string; on: string; task: string }>();
  const link = useLink();
  const navigate = useNavigate();
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();
  const { draft, change, clear } = createDraft(`launch ${untrack(() => props.resumes?.id)}`, {
    prompt: '',
    note: '',
    base: '',
    workspace: '',
    strict: false,
    keepTranscript: false,
  });
  const bases = createQuery(v1.bases.$get);
  const aliases = () => bases.value?.items.flatMap(({ alias, managed }) => (managed ? [] : alias)) ?? [];
  const building = () => start.busy() && bases.value?.items.find(({ state }) => state === 'building')?.launch;
  const question = () =>
    props.resumes
      ? {
          profile: props.resumes.profile,
          harness: props.resumes.harness,
          cwd: props.resumes.askedIn ?? props.resumes.cwd,
        }
      : {
          profile: search.use ?? 'coder',
          harness: search.on,
          project: search.project,
          task: token() ? search.task : undefined,
        };
  const view = createQuery(v1.explain.$get, question);

  // The launch names the place that the preview showed, since a launch never guesses.
  const place = () => (view.value?.project.id ? { project: view.value.project.id } : { cwd: view.value?.project.cwd });
  const request = (): LaunchRequest => ({
    profile: question().profile,
    ...(props.resumes
      ? { resume: props.resumes.id }
      : {
          harness: search.on,
          task: search.task,
          ...place(),
          base: draft().base || undefined,
          workspace: WORKSPACES.find((one) => one === draft().workspace),
        }),
    prompt: draft().prompt,
    overlay: draft().note ? { notes: [draft().note] } : undefined,
    strict: draft().strict || undefined,
    keepTranscript: draft().keepTranscript || undefined,
  });
  const start = createAction(async (body: LaunchRequest) => {
    const started = await api(v1.launches.$post, { json: body });
    clear();
    if ('id' in started) navigate(link(`/launches/${started.id}`));
  });
  return (
    <Card
      title={props.resumes ? 'Resume this session' : `New launch${search.task ? ` for the task ${search.task}` : ''}`}
    >
      <div class="columns">
        <Form label="Launch" onSubmit={() => start.run(request())}>
          <Show when={!props.resumes}>
            <div class="row">
              <Select
                label="Profile"
                value={question().profile}
                options={profiles()}
                onChange={(use) => setSearch({ use }, true)}
              />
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
            </div>
          </Show>
          <TextInput
            required
            rows={4}
            label="Prompt"
            value={draft().prompt}
            onChange={(prompt) => change({ prompt })}
          />
          <TextInput label="Note for this launch" value={draft().note} onChange={(note) => change({ note })} />
          <Checkbox
            label="Strict"
            hint="a warning blocks the launch"
            value={draft().strict}
            onChange={(strict) => change({ strict })}
          />
          <Checkbox
            label="Keep the transcript"
            hint="stores the prompt and output"
            value={draft().keepTranscript}
            onChange={(keepTranscript) => change({ keepTranscript })}
          />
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
            <WriteButton class="primary" busy={start.busy()}>
              {props.resumes ? 'Resume' : 'Launch'}
            </WriteButton>
          </div>
        </Form>
        <LaunchPreview view={view} request={request()} />
      </div>
    </Card>
  );
}
