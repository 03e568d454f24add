import { createSignal, Show } from 'solid-js';
import { createAction } from '../api/live';
import { ProblemNote } from './loaded';
import { WriteButton } from './write-button';

interface Notice {
  readonly text: string;
  readonly undo?: () => Promise<unknown>;
}

const [notice, setNotice] = createSignal<Notice>();

/** Says what was just done, with the way to take it back. It outlives the page, until the next one or until dismissed. */
export const announce = (text: string, undo?: Notice['undo']): void => void setNotice({ text, undo });

function NoticeText(props: Notice) {
  const undo = createAction(async () => {
    await props.undo?.();
    announce(`Undone: ${props.text}`);
  });
  return (
    <div class="notice">
      <p class="grow">{props.text}</p>
      <Show when={props.undo}>
        <WriteButton class="small" label="Undo this" busy={undo.busy()} onClick={undo.run}>
          Undo
        </WriteButton>
      </Show>
      <button type="button" class="small" onClick={() => setNotice(undefined)}>
        Dismiss
      </button>
      <ProblemNote problem={undo.problem()} />
    </div>
  );
}

export const NoticeBar = () => (
  <aside class="notices" aria-label="What was just done" aria-live="polite">
    <Show when={notice()} keyed>
      {(shown) => <NoticeText {...shown} />}
    </Show>
  </aside>
);
