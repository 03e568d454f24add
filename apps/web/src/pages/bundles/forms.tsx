import { plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, type Body, type Reply, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

export function AddForm() {
  const { draft, change, clear } = createDraft('bundle', { path: '' });
  const add = createAction((body: Body<typeof v1.bundles.$post>) => api(v1.bundles.$post, { json: body }).then(clear));
  return (
    <Card title="Add a bundle">
      <Form label="Add a bundle" class="row" onSubmit={() => add.run(draft())}>
        <TextInput
          required
          label="Its folder"
          placeholder="~/agents/triage"
          value={draft().path}
          onChange={(path) => change({ path })}
        />
        <WriteButton>Add</WriteButton>
      </Form>
      <ProblemNote problem={add.problem()} />
    </Card>
  );
}

export function ExportForm() {
  const [search] = useUrlState();
  const profiles = createIds(() => 'profiles');
  const { draft, change } = createDraft('bundle export', { profile: 'coder', id: '', path: '' });
  const [exported, setExported] = createSignal<Reply<typeof v1.bundles.export.$post>>();
  const write = createAction((body: Body<typeof v1.bundles.export.$post>) =>
    api(v1.bundles.export.$post, { json: body }).then(setExported),
  );
  return (
    <Card title="Export a Profile">
      <Form
        label="Export a Profile"
        class="row"
        onSubmit={() => write.run({ ...draft(), id: draft().id || undefined, project: search.project })}
      >
        <Select
          label="Profile"
          value={draft().profile}
          options={profiles()}
          onChange={(profile) => change({ profile })}
        />
        <TextInput label="As" placeholder={draft().profile} value={draft().id} onChange={(id) => change({ id })} />
        <TextInput required label="To a new folder" value={draft().path} onChange={(path) => change({ path })} />
        <WriteButton>Export</WriteButton>
      </Form>
      <ProblemNote problem={write.problem()} />
      <Show when={exported()}>
        {(done) => (
          <div role="status">
            <p>
              Wrote {plural(done().files.length, 'file')} to <code>{shortPath(done().path)}</code>.
            </p>
            <For each={done().notes}>{(note) => <p class="muted">{note}</p>}</For>
          </div>
        )}
      </Show>
    </Card>
  );
}
