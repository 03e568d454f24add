import { createComputed, createSignal, Show } from 'solid-js';

export interface Review {
  /** The subject is no longer the one that the user began to read. */
  readonly hasChanged: () => boolean;
  readonly accept: () => void;
}

/**
 * A list that follows the server can change between the reading and the press, and the press would then agree to what
 * nobody read. `subject` identifies what is listed, and is undefined while that is not known.
 */
export function createReview(subject: () => string | undefined): Review {
  const [read, setRead] = createSignal<string>();
  createComputed(() => read() ?? setRead(subject()));
  return { hasChanged: () => (subject() ?? read()) !== read(), accept: () => void setRead(subject()) };
}

export const ChangedNote = (props: { review: Review }) => (
  <Show when={props.review.hasChanged()}>
    <p class="note warn row spread">
      <span class="grow" role="alert">
        This changed while you were reading it.
      </span>
      <button type="button" class="small" onClick={(event) => event.detail > 1 || props.review.accept()}>
        I have read it again
      </button>
    </p>
  </Show>
);
