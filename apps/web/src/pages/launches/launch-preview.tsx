import type { LaunchRequest, View } from '@bindery/schema';
import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive, type Live } from '../../api/live';
import { token } from '../../api/token';
import { Code } from '../../components/code';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Empty } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { useLink } from '../../components/url';
import { sizeOf } from '../../view/view-tabs';
import { asCommand, asCurl } from './equivalents';

function Summary(props: { view: View; request: LaunchRequest }) {
  const link = useLink();
  const project = () => props.view.project;
  const viewer = () => ({ profile: props.view.profile.id, harness: props.view.harness.id, task: props.request.task });
  return (
    <div>
      <p>
        {props.view.harness.name} in <b>{project().id ?? shortPath(project().cwd)}</b> will get {sizeOf(props.view)}.{' '}
        <A href={link('/explain', { ...viewer(), project: project().id ?? undefined })}>
          {props.request.overlay ? "See the View without this launch's notes and bindings" : 'See the View'}
        </A>
      </p>
      <Diagnostics each={props.view.diagnostics.filter(({ severity }) => severity !== 'info')} />
    </div>
  );
}

/** What a launch would be given, and the same launch as a command. */
export function LaunchPreview(props: { view: Live<View>; request: LaunchRequest }) {
  // Explain knows nothing of a launch's own overlay or of what a follow-up inherits, so a dry run answers for those.
  const dryRequest = () => {
    const { profile, harness, project, cwd, task, resume, overlay } = props.request;
    const isNeeded = resume ?? (overlay && props.view.value && !props.view.pending);
    if (!isNeeded || !token()) return undefined;
    return { profile, harness, project, cwd, task, resume, overlay, strict: false, dryRun: true };
  };
  const dryRun = createLive(dryRequest, (json, signal) => api(v1.launches.$post, { json, signal }) as Promise<View>);
  const preview = () => (dryRun.value || dryRun.problem ? dryRun : props.view);
  return (
    <div class="form">
      <Show when={token() || !props.request.resume} fallback={<Locked what="A follow-up" />}>
        <Show when={!props.view.pending} fallback={<Empty>Loading…</Empty>}>
          <Loaded live={preview()}>{(view) => <Summary view={view()} request={props.request} />}</Loaded>
        </Show>
      </Show>
      <h3>The same from a terminal</h3>
      <Show
        when={asCommand(props.request)}
        fallback={<p class="muted">The bindery command has no flags for all of this, so use the API.</p>}
      >
        {(command) => <Code label="the bindery command" text={command()} />}
      </Show>
      <Code label="the curl command" text={asCurl(props.request)} />
    </div>
  );
}
