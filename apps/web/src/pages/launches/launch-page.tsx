import { describeDetails, describeMode, type Launch, plural, remarksOn } from '@bindery/schema';
import { A, useParams } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { announce } from '../../api/notice';
import { token } from '../../api/token';
import { isWaiting } from '../../api/waiting';
import { Finding } from '../../components/findings';
import { clockOf, dayOf, shortPath } from '../../components/format';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { Revealed } from '../../components/revealed';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { NativeTable } from '../../view/native-matrix';
import { sizeOf, ViewTabs } from '../../view/view-tabs';
import { LaunchForm } from './later-launch-form';
import { LaunchAccount } from './launch-account';
import { LaunchDecisions } from './launch-decisions';
import { LaunchItems } from './launch-items';
import { countDenials, OUTCOMES } from './outcomes';
import { Output } from './output';

const Remarks = (props: { launch: Launch }) => (
  <div class="findings">
    <For each={remarksOn(props.launch)}>
      {({ kind, message, fix }) => (
        <Finding is={kind === 'notice' ? 'warning' : kind} detail={fix}>
          <Revealed text={message} />
        </Finding>
      )}
    </For>
  </div>
);

function Record(props: { launch: Launch }) {
  const [search, setSearch] = useUrlState<{ resume: string }>();
  const link = useLink();
  const view = createLive(
    () => props.launch.viewId,
    (viewId, signal) =>
      api(v1.views[':viewId'].$get, { param: { viewId }, query: { content: Boolean(token()) }, signal }),
  );
  const cancel = createAction(async (id: string) => {
    const { profile, sessionId } = await api(v1.launches[':id'].cancel.$post, { param: { id } });
    announce(`Cancelled launch ${id} of ${profile}.${sessionId ? ' Its session is kept, and can be resumed.' : ''}`);
  });
  const running = () => props.launch.status === 'running';
  return (
    <>
      <Verdict
        title={`Launch ${props.launch.id}`}
        detail={
          <>
            {dayOf(props.launch.startedAt)}, {clockOf(props.launch.startedAt)}, {describeMode(props.launch)}, on{' '}
            {props.launch.harness} {props.launch.harnessVersion}, in {shortPath(props.launch.cwd)}
            {props.launch.exitCode ? `, with exit code ${props.launch.exitCode}` : ''}.{' '}
            <Show when={props.launch.resumedFrom}>
              {(id) => <A href={link(`/launches/${id()}`)}>It resumes an earlier launch.</A>}
            </Show>
          </>
        }
        actions={
          <>
            <Show when={running()}>
              <WriteButton class="danger" busy={cancel.busy()} onClick={() => cancel.run(props.launch.id)}>
                Cancel
              </WriteButton>
            </Show>
            <Show when={!running() && props.launch.sessionId}>
              <button
                aria-expanded={Boolean(search.resume)}
                onClick={() => setSearch({ resume: search.resume ? '' : '1' })}
              >
                Resume…
              </button>
              <A
                class="button"
                href={link('/bases', { from: props.launch.id, project: props.launch.project ?? undefined })}
              >
                Keep as a base…
              </A>
            </Show>
            <A class="button" href={link('/diff', { a: `launch:${props.launch.id}`, b: 'now' })}>
              Compare with now
            </A>
          </>
        }
      >
        {props.launch.profile} in {props.launch.project ?? shortPath(props.launch.cwd)}{' '}
        {isWaiting(props.launch.id) ? 'waits for your decision' : OUTCOMES[props.launch.status]}
        {countDenials(props.launch) > 0 && `, with ${plural(countDenials(props.launch), 'call')} denied`}.
      </Verdict>
      <Show when={props.launch.title}>
        <p class="launch-title">{props.launch.title}</p>
      </Show>
      <For each={describeDetails(props.launch)}>
        {([label, text]) => (
          <p>
            <b>{label}</b> {text}.
          </p>
        )}
      </For>
      <ProblemNote problem={cancel.problem()} />
      <Remarks launch={props.launch} />
      <Show when={search.resume && !running()}>
        <LaunchForm resumes={props.launch} />
      </Show>
      <LaunchDecisions launch={props.launch} />
      <LaunchAccount launch={props.launch} />
      <Card title="Output">
        <Show when={props.launch.prompt}>
          <p class="message prompt">{props.launch.prompt}</p>
        </Show>
        <Show
          when={props.launch.mode === 'headless' && !props.launch.via}
          fallback={<Empty>The output went to the terminal or the program that started this session.</Empty>}
        >
          <Output id={props.launch.id} running={running()} />
        </Show>
      </Card>
      <Card title="Predicted, delivered and used">
        <Show when={token()} fallback={<Locked what="This comparison, like the title and the changed files," />}>
          <LaunchItems launch={props.launch} />
        </Show>
      </Card>
      <Loaded live={view}>
        {(given) => (
          <>
            <h2 class="section">
              {props.launch.delivered ? 'The agent was given' : 'The harness was handed'} {sizeOf(given())}.
            </h2>
            <ViewTabs view={given()} native={<NativeTable views={[given()]} />} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function LaunchPage() {
  const params = useParams<{ id: string }>();
  const launch = createLive(
    () => params.id,
    (id, signal) => api(v1.launches[':id'].$get, { param: { id }, signal }),
    ({ status }) => status === 'running',
  );
  return (
    <Loaded live={launch}>
      {(loaded) => (
        // Nothing of one record's page may stay for the next, such as its View or an error.
        <Show when={loaded().id === params.id && params.id} keyed fallback={<Empty>Loading…</Empty>}>
          <Record launch={loaded()} />
        </Show>
      )}
    </Loaded>
  );
}
