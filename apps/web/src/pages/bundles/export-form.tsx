import { plural } from '@bindery/schema';
import { createEffect, createSignal, on, Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createLive, createProblemReset } from '../../api/live';
import { Badge } from '../../components/badge';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote, withFix } from '../../components/loaded';
import { Some } from '../../components/some';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Exported = Reply<typeof v1.bundles.export.$post>;

const PICK_A_PROJECT = 'Pick a Project at the top of the page, or register one on the Overview.';

const ExportReport = (props: { done: Exported }) => (
  <>
    <b role="status">
      {props.done.written ? 'Wrote' : 'Would write'} {plural(props.done.files.length, 'file')} to{' '}
      <code>{shortPath(props.done.path)}</code>.
    </b>
    <div class="chips">
      <Some each={props.done.files} first={12}>
        {(file) => <Badge is="item">{file}</Badge>}
      </Some>
    </div>
    <Show when={props.done.notes.length}>
      <h3>What is left out, and what the other machine needs</h3>
      <div>
        <Some each={props.done.notes} first={20}>
          {(note) => <p class="line">{note}</p>}
        </Some>
      </div>
    </Show>
  </>
);

export function ExportForm() {
  const [search] = useUrlState();
  const profiles = createIds(() => 'profiles');
  const { draft, change } = createDraft('bundle export', { profile: 'coder', id: '', path: '' });
  const request = () => ({ ...draft(), id: draft().id || undefined, project: search.project });
  const [previewing, setPreviewing] = createSignal(false);
  const [exported, setExported] = createSignal<Exported>();
  // A report is about one request.
  createEffect(on(request, () => [setPreviewing(false), setExported(undefined)]));
  const preview = createLive(
    () => (previewing() ? { ...request(), dryRun: true } : undefined),
    (json, signal) => api(v1.bundles.export.$post, { json, signal }),
  );
  const write = createAction(async () => {
    setPreviewing(false);
    setExported(undefined);
    setExported(await api(v1.bundles.export.$post, { json: request() }));
  });
  createProblemReset(write, request);
  return (
    <Card title="Export a Profile">
      <Form label="Export a Profile" class="row" onSubmit={write.run}>
        <Select
          label="Profile"
          value={draft().profile}
          options={profiles()}
          onChange={(profile) => change({ profile })}
        />
        <TextInput label="As" placeholder={draft().profile} value={draft().id} onChange={(id) => change({ id })} />
        <TextInput
          required
          label="To a new folder"
          placeholder={`~/agents/${draft().id || draft().profile}`}
          value={draft().path}
          onChange={(path) => change({ path })}
        />
        <WriteButton busy={write.busy()}>Export</WriteButton>
        <WriteButton disabled={!draft().path.trim()} onClick={() => setPreviewing(true)}>
          Only preview it
        </WriteButton>
      </Form>
      <Show when={draft().path && profiles().includes(draft().id || draft().profile)}>
        <p class="muted">
          {draft().id || draft().profile} is a Profile here already. To add the bundle on this machine too, give it
          another id under As.
        </p>
      </Show>
      <ProblemNote
        problem={withFix(previewing() ? preview.problem : write.problem(), 'project-needed', PICK_A_PROJECT)}
      />
      <Show when={previewing() ? preview.value : exported()}>{(done) => <ExportReport done={done()} />}</Show>
    </Card>
  );
}
