import { plural } from '@bindery/schema';
import { For, Show, untrack } from 'solid-js';
import { api, type Body, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, TextInput } from '../../components/inputs';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { ProfilePicker, useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';

type File = Reply<typeof v1.persona.$get>['items'][number];

function Editor(props: { file: File }) {
  const viewer = useViewer();
  // The hash is that of the text that the edit began on, and empty while nothing is typed.
  const { draft, change, clear } = createDraft(`persona ${untrack(() => props.file.path)}`, { text: '', hash: '' });
  const save = createAction((body: Body<typeof v1.persona.$post>) => api(v1.persona.$post, { json: body }).then(clear));
  const outdated = () => draft().hash !== '' && draft().hash !== props.file.hash;
  return (
    <Card title={props.file.about} aside={<span class="muted">{plural(props.file.tokens, 'token')}</span>}>
      <Form
        label={props.file.about}
        onSubmit={() => save.run({ ...viewer(), part: props.file.part, text: draft().text, hash: props.file.hash })}
      >
        <TextInput
          rows={5}
          label={shortPath(props.file.path)}
          hint={
            props.file.part === 'identity'
              ? 'A section under a heading such as "## For Codex" goes to that harness alone'
              : undefined
          }
          disabled={!props.file.editable}
          value={draft().hash ? draft().text : props.file.text}
          onChange={(text) => change({ text, hash: draft().hash || props.file.hash })}
        />
        <Show when={outdated()}>
          <p class="note warn">The file has changed since you began. Saving replaces this:</p>
          <pre class="sample">{props.file.text}</pre>
        </Show>
        <ProblemNote problem={save.problem()} />
        <Show when={draft().hash}>
          <div class="row">
            <WriteButton class="primary">Save</WriteButton>
            <button type="button" onClick={clear}>
              Discard
            </button>
          </div>
        </Show>
      </Form>
    </Card>
  );
}

export function PersonaPage() {
  const persona = createQuery(v1.persona.$get, useViewer());
  const tokens = () => persona.value?.items.reduce((sum, file) => sum + file.tokens, 0) ?? 0;
  const verdict = () =>
    tokens() ? `The persona costs about ${plural(tokens(), 'token')}.` : 'This Profile gets no persona yet.';
  return (
    <>
      <Verdict
        title="Persona"
        detail="Written once, and given to every harness in this order."
        actions={<ProfilePicker />}
      >
        {persona.value ? verdict() : 'Persona'}
      </Verdict>
      <Loaded live={persona}>
        {(page) => (
          <For each={page().items}>
            {(file) => (
              <Show when={file.path} keyed>
                <Editor file={file} />
              </Show>
            )}
          </For>
        )}
      </Loaded>
    </>
  );
}
