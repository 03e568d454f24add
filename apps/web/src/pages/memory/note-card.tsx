import { createMemo, type JSX, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { returnFocusOnClose } from '../../components/focus';
import { Card } from '../../components/layout';
import { Loaded, ProblemNote, withFix } from '../../components/loaded';
import type { Note } from './outcome';

/** Holds a form about one note, which is read afresh because it may be on another page of the list. */
export function NoteCard(props: {
  verb: string;
  id: string;
  onClose: () => void;
  children: (note: () => Note) => JSX.Element;
}) {
  const note = createLive(
    () => props.id,
    (id, signal) => api(v1.memory[':id'].$get, { param: { id }, signal }),
  );
  // The form stays if the note goes meanwhile, since it may hold what the user has typed.
  const lastSeen = createMemo<Note | undefined>((before) => note.value ?? before);
  returnFocusOnClose();
  // Unlike Cancel, this keeps the draft of a correction.
  const closeOnEscape = ({ key, isComposing }: KeyboardEvent) => key === 'Escape' && !isComposing && props.onClose();
  const focusFirstField = (box: HTMLElement) =>
    setTimeout(() => box.querySelector<HTMLElement>('textarea, select')?.focus());
  return (
    <Card title={`${props.verb} ${props.id}`}>
      <Show when={lastSeen() && note.problem}>
        <ProblemNote
          problem={withFix(note.problem, 'note-unknown', 'If it was forgotten, restore it from the Archive tab below.')}
        />
      </Show>
      <Loaded live={{ ...note, value: lastSeen(), pending: !note.value }}>
        {(value) => (
          <div ref={focusFirstField} onKeyDown={closeOnEscape}>
            {props.children(value)}
          </div>
        )}
      </Loaded>
      <Show when={!lastSeen() && note.problem}>
        <button type="button" class="more" onClick={() => props.onClose()}>
          Close
        </button>
      </Show>
    </Card>
  );
}
