import { Show } from 'solid-js';
import { createAction } from '../api/live';
import { announce, dismiss, type Notice, notice } from '../api/notice';
import { ProblemNote } from './loaded';
import { WriteButton } from './write-button';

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
      <button type="button" class="small" onClick={dismiss}>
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
