import { Show, untrack } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { announce } from '../../api/notice';
import { createDraft } from '../../components/draft';
import { Form } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';
import { NoteFields, type NoteValues, requestOf } from './note-fields';
import { excerptOf, type Note, withEffects } from './outcome';

const valuesOf = ({ text, class: noteClass, scope, type, tags, sources }: Note): NoteValues => ({
  text,
  class: noteClass,
  scope,
  type,
  tags: tags.join(', '),
  sources: sources.join('\n'),
  ttl: '',
});

export function CorrectForm(props: { note: Note; onClose: () => void }) {
  const [, setSearch] = useUrlState<{ correct: string }>();
  const viewer = useViewer();
  // It holds only the fields that were touched, and the hash of the text that the edit began on.
  const { draft, change, clear } = createDraft<Partial<NoteValues> & { hash?: string }>(
    `correction ${untrack(() => props.note.id)}`,
    {},
  );
  function close(): void {
    clear();
    props.onClose();
  }
  const correct = createAction(async () => {
    const { id, hash, text } = props.note;
    const json = { ...viewer(), ...requestOf({ text, ...draft() }), supersedes: id, hash };
    const note = await api(v1.memory.$post, { json });
    close();
    announce(withEffects(`Corrected to "${excerptOf(note)}".`, note));
  });
  return (
    <Form label="Correct" onSubmit={correct.run}>
      <p class="muted">
        The correction takes this note's place
        {props.note.status === 'promoted' ? ', and its line in the core' : ''}
        {props.note.promotions.length ? `, and rewrites ${props.note.promotions.join(', ')}` : ''}.
      </p>
      <Show when={(draft().hash ?? props.note.hash) !== props.note.hash}>
        <p class="note warn prose">The note has changed since you began. It now says: {props.note.text}</p>
      </Show>
      <Show when={props.note.supersededBy}>
        {(id) => (
          <p class="note warn">
            This note has been corrected already.{' '}
            <button type="button" class="link" onClick={() => setSearch({ correct: id() })}>
              Open its correction
            </button>
          </p>
        )}
      </Show>
      <NoteFields
        isCorrection
        values={{ ...valuesOf(props.note), ...draft() }}
        onChange={(changes) => change({ ...changes, hash: draft().hash ?? props.note.hash })}
      >
        <WriteButton class="primary" busy={correct.busy()} disabled={props.note.status === 'superseded'}>
          Save the correction
        </WriteButton>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </NoteFields>
      <ProblemNote problem={correct.problem()} />
    </Form>
  );
}
