import { plural } from '@bindery/schema';
import { type JSX, Show } from 'solid-js';

export const describeWaiting = (count: number): string =>
  `${plural(count, 'request')} ${count === 1 ? 'waits' : 'wait'}`;

/** It appears wherever the pointer is, so it holds nothing that decides. */
export const WaitingBar = (props: { count: number; children: JSX.Element }) => (
  <Show when={props.count}>
    <aside class="waiting-bar" aria-label="Requests for permission">
      <b>{describeWaiting(props.count)}.</b> {props.children}
    </aside>
  </Show>
);
