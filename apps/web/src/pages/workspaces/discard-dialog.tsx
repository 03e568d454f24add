import { formatNumber } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Badge } from '../../components/badge';
import { Confirm } from '../../components/confirm';
import { shortPath } from '../../components/format';
import { Loaded } from '../../components/loaded';
import { announce } from '../../api/notice';
import { Some } from '../../components/some';
import { ownerOf } from './owner';

type Held = Reply<(typeof v1.workspaces)[':id']['$get']>;

export function DiscardDialog(props: { id: string; onClose: () => void }) {
  const discard = createAction(async ({ id, hash, branch, keptFor }: Held) => {
    const text = `Deleted ${[`the workspace on ${branch}`, ...keptFor].join(', ')}.`;
    await api(v1.workspaces[':id'].$delete, { param: { id }, query: { force: true, hash } });
    announce(text);
    props.onClose();
  });
  // Not asked while it is being removed, when the answer would be an error.
  const held = createLive(
    () => (discard.busy() ? undefined : props.id),
    (id, signal) => api(v1.workspaces[':id'].$get, { param: { id }, signal }),
  );
  return (
    <Confirm
      question={`Discard the workspace ${props.id}?`}
      verb="Delete for good"
      disabled={held.pending || !held.value}
      subject={held.value?.hash}
      action={discard}
      onConfirm={() => held.value && discard.run(held.value)}
      onClose={props.onClose}
    >
      <Loaded live={held}>
        {(one) => (
          <>
            <p>
              This deletes <code>{shortPath(one().path)}</code> and the branch <code>{one().branch}</code>, of{' '}
              {ownerOf(one())}. <b>It holds {one().keptFor.join(', ') || 'no work'}.</b>
            </p>
            <div>
              <Some each={one().work} first={10}>
                {(work) => (
                  <p class="line">
                    <Badge is="warning">{work.kind}</Badge> <code>{work.name}</code>
                  </p>
                )}
              </Some>
              <Show when={one().unnamed}>
                <p class="muted">{formatNumber(one().unnamed)} more are not named here.</p>
              </Show>
            </div>
          </>
        )}
      </Loaded>
    </Confirm>
  );
}
