import type { Problem } from '@bindery/schema';
import { createMemo, createUniqueId, type JSX, on, onMount, Show } from 'solid-js';
import { returnFocusOnClose } from './focus';
import { ProblemNote } from './loaded';
import { ChangedNote, createReview } from './review';
import { WriteButton } from './write-button';

/**
 * Asks before something that cannot be undone. It is open while it is rendered, and its children say what will go.
 * Render it outside any list, whose rows may move meanwhile.
 */
export function Confirm(props: {
  question: string;
  /** The text of the button that does it. */
  verb: string;
  /** While what will go is not known yet, or nothing would. */
  disabled?: boolean;
  /** Identifies what will go, if that can change meanwhile. After a change, the user has to read it again. */
  subject?: string;
  /** What the user picks inside the dialog. The subject of another pick is new, not changed. */
  topic?: string;
  action: { busy: () => boolean; problem: () => Problem | undefined };
  onConfirm: () => void;
  onClose: () => void;
  children: JSX.Element;
}) {
  const id = createUniqueId();
  // The action itself changes its subject.
  const subject = () => (props.action.busy() ? undefined : props.subject);
  const topic = createMemo(() => props.topic);
  const review = createMemo(on(topic, () => createReview(subject)));
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  returnFocusOnClose();
  return (
    <dialog class="card" ref={(element) => (dialog = element)} aria-labelledby={id} onClose={() => props.onClose()}>
      <h2 id={id}>{props.question}</h2>
      {props.children}
      <Show when={!props.disabled}>
        <ChangedNote review={review()} />
      </Show>
      <ProblemNote problem={props.action.problem()} />
      <footer class="row">
        <button type="button" autofocus onClick={(event) => event.detail > 1 || props.onClose()}>
          Cancel
        </button>
        <WriteButton
          class="danger"
          busy={props.action.busy()}
          disabled={Boolean(props.disabled) || review().hasChanged()}
          onClick={props.onConfirm}
        >
          {props.verb}
        </WriteButton>
      </footer>
    </dialog>
  );
}
