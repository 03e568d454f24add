import { createEffect, Show } from 'solid-js';
import { api, v1 } from '../api/client';
import { createAction, createLive } from '../api/live';
import { announce, dismiss, type Notice, notice } from '../api/notice';
import { ProblemNote, withFix } from './loaded';
import { WriteButton } from './write-button';

function NoticeText(props: Notice) {
  const sayUndone = () => announce(`Undone: ${props.text}`);
  const undo = createAction(async () => {
    await props.undo?.();
    sayUndone();
  });
  const change = createLive(
    () => props.change,
    (id, signal) => api(v1.history[':id'].$get, { param: { id }, query: { limit: 1 }, signal }),
  );
  createEffect(() => change.value?.undoneBy && sayUndone());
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
      <ProblemNote
        problem={withFix(undo.problem(), 'edit-conflict', 'Undoing would lose that change, so make the edit by hand.')}
      />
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
