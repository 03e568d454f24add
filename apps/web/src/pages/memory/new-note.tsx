import { plural } from '@bindery/schema';
import { createSignal } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { announce } from '../../api/notice';
import { createDraft } from '../../components/draft';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';
import { BLANK_NOTE, NoteFields, requestOf, SCOPES } from './note-fields';
import { excerptOf } from './outcome';

function IngestForm() {
  const viewer = useViewer();
  const { draft, change } = createDraft('logs', { path: '', scope: '' });
  const [skipped, setSkipped] = createSignal<string[]>([]);
  const ingest = createAction(async () => {
    setSkipped([]);
    const json = { ...viewer(), path: draft().path, scope: SCOPES.find((one) => one === draft().scope) };
    const result = await api(v1.memory.ingest.$post, { json });
    setSkipped(result.skipped);
    announce(`Noted ${plural(result.added, 'observation')}, and had ${result.known} already.`);
  });
  return (
    <details>
      <summary>Take notes from Markdown logs</summary>
      <Form label="Take notes from logs" onSubmit={ingest.run}>
        <div class="row controls">
          <div class="grow">
            <TextInput required label="Folder of logs" value={draft().path} onChange={(path) => change({ path })} />
          </div>
          <Select
            label="Into the scope"
            value={draft().scope}
            options={[['', 'Automatic'], ...SCOPES]}
            onChange={(scope) => change({ scope })}
          />
          <WriteButton busy={ingest.busy()}>Take each list item</WriteButton>
        </div>
        <ProblemNote problem={ingest.problem()} />
        <Some each={skipped()} first={3}>
          {(why) => <p class="note warn">Skipped: {why}</p>}
        </Some>
      </Form>
    </details>
  );
}

export function NewNote() {
  const viewer = useViewer();
  const { draft, change, clear } = createDraft('note', BLANK_NOTE);
  const add = createAction(async () => {
    const note = await api(v1.memory.$post, { json: { ...viewer(), ...requestOf(draft()) } });
    clear();
    announce(`Noted "${excerptOf(note)}": ${note.class}, ${note.scope} scope.`);
  });
  return (
    <Card title="Add notes">
      <Form label="New note" onSubmit={add.run}>
        <NoteFields values={draft()} onChange={change}>
          <WriteButton busy={add.busy()}>Note</WriteButton>
        </NoteFields>
        <ProblemNote problem={add.problem()} />
      </Form>
      <IngestForm />
    </Card>
  );
}
