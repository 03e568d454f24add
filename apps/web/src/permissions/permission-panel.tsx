import type { PermissionRequest } from '@bindery/schema';
import { createSignal, Show } from 'solid-js';
import { Revealed } from '../components/revealed';
import { WriteButton } from '../components/write-button';
import { PermissionDialog } from './permission-dialog';
import { WaitingBar } from './waiting-bar';

// Both bars come in one script.
export { LockedBar } from './locked-bar';

export function PermissionPanel(props: { requests: readonly PermissionRequest[] }) {
  const [isOpen, setOpen] = createSignal(false);
  const askers = () => [...new Set(props.requests.map(({ profile, tool }) => `${profile} asks to use ${tool}`))];
  return (
    <>
      <WaitingBar count={props.requests.length}>
        <span class="grow">
          <Revealed text={`${askers().join(', ')}.`} />
        </span>
        {/* It makes the buttons that appear in its place rest, so that a second press decides nothing. */}
        <WriteButton class="primary small" label="Review the requests" onClick={() => setOpen(true)}>
          Review
        </WriteButton>
      </WaitingBar>
      <Show when={isOpen()}>
        <PermissionDialog requests={props.requests} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
