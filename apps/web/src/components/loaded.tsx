import type { Problem } from '@bindery/schema';
import { type JSX, Show } from 'solid-js';
import type { Live } from '../api/live';
import { Empty } from './layout';

export const ProblemNote = (props: { problem: Problem | undefined }) => (
  <Show when={props.problem}>
    {(problem) => (
      <p class="note bad" role="alert">
        <b>{problem().detail}</b> {problem().fix}
      </p>
    )}
  </Show>
);

export function Loaded<Value>(props: { live: Live<Value>; children: (value: () => Value) => JSX.Element }) {
  return (
    <Show
      when={props.live.value}
      fallback={props.live.problem ? <ProblemNote problem={props.live.problem} /> : <Empty>Loading…</Empty>}
    >
      {(value) => props.children(value)}
    </Show>
  );
}
