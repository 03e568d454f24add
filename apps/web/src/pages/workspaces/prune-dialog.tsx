import { plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Confirm } from '../../components/confirm';
import { Loaded } from '../../components/loaded';
import { announce } from '../../api/notice';
import { ownerOf } from './owner';

export function PruneDialog(props: { project: string | undefined; onClose: () => void }) {
  const preview = createLive(
    () => ({ project: props.project, dryRun: true }),
    (json, signal) => api(v1.workspaces.prune.$post, { json, signal }),
  );
  const prune = createAction(async (ids: string[]) => {
    const { removed } = await api(v1.workspaces.prune.$post, { json: { project: props.project, ids } });
    announce(`Removed ${plural(removed.length, 'workspace')}${removed.length ? `: ${removed.join(', ')}` : ''}.`);
    props.onClose();
  });
  return (
    <Confirm
      question={`Prune the workspaces of ${props.project ?? 'every project'}?`}
      verb={`Remove ${plural(preview.value?.removed.length ?? 0, 'workspace')}`}
      disabled={preview.pending || !preview.value?.removed.length}
      subject={preview.value?.removed.join()}
      action={prune}
      onConfirm={() => preview.value && prune.run([...preview.value.removed])}
      onClose={props.onClose}
    >
      <Loaded live={preview}>
        {(plan) => (
          <>
            <p>{plan().removed.length ? 'These hold no work, and go with their branches:' : 'None can be removed.'}</p>
            <Show when={plan().removed.length}>
              <ul aria-label="To be removed">
                <For each={plan().workspaces}>
                  {(one) => (
                    <li>
                      <code>{one.branch}</code>, of {ownerOf(one)}
                    </li>
                  )}
                </For>
              </ul>
            </Show>
            <Show when={plan().kept.length}>
              <p>These stay:</p>
              <ul aria-label="To be kept">
                <For each={plan().kept}>
                  {(one) => (
                    <li>
                      <code>{one.branch}</code>{' '}
                      {one.state === 'running' ? 'is in use' : `holds ${one.keptFor.join(', ')}`}
                    </li>
                  )}
                </For>
              </ul>
            </Show>
          </>
        )}
      </Loaded>
    </Confirm>
  );
}
