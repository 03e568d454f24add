import type { Diagnostic } from '@bindery/schema';
import { type JSX, Show } from 'solid-js';
import { Badge } from './badge';
import { Some } from './some';

/** One thing found, with its state and what to do about it. */
export const Finding = (props: {
  is: string;
  label?: string;
  detail: string;
  code?: string;
  children: JSX.Element;
}) => (
  <div class="finding">
    <Badge is={props.is}>{props.label}</Badge>
    <p>
      {props.children} <span class="muted">{props.detail}</span>
    </p>
    <Show when={props.code}>
      <code class="muted">{props.code}</code>
    </Show>
  </div>
);

export const Diagnostics = (props: { each: readonly Diagnostic[]; first?: number }) => (
  <div class="findings">
    <Some each={props.each} first={props.first ?? 4}>
      {(found) => (
        <Finding is={found.severity} detail={found.fix} code={found.code}>
          {found.message}
        </Finding>
      )}
    </Some>
  </div>
);
