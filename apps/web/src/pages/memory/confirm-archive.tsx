import { plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { announce } from '../../api/notice';
import { Confirm } from '../../components/confirm';
import { Loaded } from '../../components/loaded';
import { Some } from '../../components/some';
import { excerptOf, withEffects } from './outcome';

/** Lists the outdated notes of every project, and archives only if they are still those. */
export function ConfirmArchive(props: { onClose: () => void }) {
  const outdated = createQuery(v1.memory.outdated.$get);
  const archive = createAction(async () => {
    const result = await api(v1.memory.maintain.$post, { query: { hash: outdated.value?.hash } });
    props.onClose();
    announce(withEffects(`Archived ${plural(result.archived.length, 'note')}.`, result));
  });
  return (
    <Confirm
      question="Archive the outdated notes of every project?"
      verb={`Archive ${plural(outdated.value?.items.length ?? 0, 'note')}`}
      disabled={!outdated.value?.items.length}
      subject={outdated.value?.hash}
      action={archive}
      onConfirm={archive.run}
      onClose={props.onClose}
    >
      <Loaded live={outdated}>
        {(list) => (
          <Show when={list().items.length} fallback={<p>No note has expired or been superseded.</p>}>
            <Some each={list().items} first={8}>
              {(note) => (
                <p>
                  {excerptOf(note, 120)}{' '}
                  <span class="muted">
                    ({note.status === 'superseded' ? note.status : 'expired'}, {note.owner ?? note.scope})
                  </span>
                </p>
              )}
            </Some>
            <p class="muted">Each can be restored from the Archive tab.</p>
          </Show>
        )}
      </Loaded>
    </Confirm>
  );
}
