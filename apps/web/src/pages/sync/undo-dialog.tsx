import { For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Badge } from '../../components/badge';
import { Confirm } from '../../components/confirm';
import { shortPath } from '../../components/format';
import { Loaded } from '../../components/loaded';
import { announce } from '../../api/notice';
import { ACTION_TONES, namesOf, type SyncResult } from './hosts';

const VERBS = { create: 'restore', update: 'restore', delete: 'delete', keep: 'as before', refuse: 'refuse' };

const describeUndone = ({ root, files }: SyncResult) =>
  files
    .filter(({ action }) => action !== 'keep')
    .map(({ path, action }) => ` ${action === 'delete' ? 'Deleted' : 'Restored'} ${shortPath(path, root)}.`)
    .join('');

export function UndoDialog(props: { root: string; onClose: () => void }) {
  const preview = createLive(
    () => ({ cwd: props.root, restore: true }),
    (json, signal) => api(v1.sync.$post, { json, signal }),
  );
  const undo = createAction(async ({ root, hash }: SyncResult) => {
    const undone = await api(v1.sync.$post, { json: { cwd: root, restore: true, write: true, hash } });
    announce(`The last sync is undone.${describeUndone(undone)}`);
    props.onClose();
  });
  return (
    <Confirm
      question="Undo the last sync?"
      verb="Undo this sync"
      disabled={preview.pending || !preview.value || preview.value.files.some(({ refusal }) => refusal)}
      subject={preview.value?.hash}
      action={undo}
      onConfirm={() => preview.value && undo.run(preview.value)}
      onClose={props.onClose}
    >
      <Loaded live={preview}>
        {(last) => (
          <>
            <p>
              It was {last().hosts.length ? `for ${namesOf(last().hosts)}, ` : ''}in{' '}
              <code>{shortPath(last().root)}</code>.{' '}
              {last().files.length ? 'These files go back to how they were before it:' : 'It changed no file.'}
            </p>
            <div>
              <For each={last().files}>
                {(file) => (
                  <p class="line">
                    <Badge is={ACTION_TONES[file.action]}>{VERBS[file.action]}</Badge>{' '}
                    <code>{shortPath(file.path, last().root)}</code>
                    <Show when={file.refusal}>
                      <span class="error block">Nothing can be undone: {file.refusal}.</span>
                    </Show>
                  </p>
                )}
              </For>
            </div>
          </>
        )}
      </Loaded>
    </Confirm>
  );
}
