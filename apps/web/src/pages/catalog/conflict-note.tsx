import { Match, Show, Switch } from 'solid-js';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { WriteButton } from '../../components/write-button';
import type { Editing } from './editing';
import { listTheirChanges } from './merge';

/** What happened to the entry elsewhere while its form had unsaved changes. */
export function ConflictNote(props: { form: Editing }) {
  const changes = () => listTheirChanges(props.form.draft().seen?.entry, props.form.base(), props.form.validPart());
  return (
    <Switch fallback={<ProblemNote problem={props.form.saved.problem} />}>
      <Match when={props.form.isDeleted()}>
        <div class="note warn" role="alert">
          <b>This entry was deleted elsewhere while you were editing.</b> The form shows all of it as it last was, with
          your changes on top.{' '}
          <WriteButton class="small" onClick={props.form.restore}>
            Restore it with my changes
          </WriteButton>
        </div>
      </Match>
      <Match when={props.form.isOutdated()}>
        <div class="note warn form" role="alert">
          <p>
            <b>This entry was changed elsewhere while you were editing.</b> The form shows that version with your
            changes on top.
          </p>
          <Some each={changes()} first={5}>
            {(change) => (
              <p>
                <code>{change.field}</code>{' '}
                <Show when={change.value !== undefined} fallback="was removed">
                  became <code>{JSON.stringify(change.value)}</code>
                </Show>
                . <b>{change.overwritten && 'Yours replaces that.'}</b>
              </p>
            )}
          </Some>
          <div>
            <button class="small" onClick={() => props.form.acceptTheirChanges()}>
              Keep my changes
            </button>
          </div>
        </div>
      </Match>
    </Switch>
  );
}
