import type { Problem } from '@bindery/schema';
import { createContext, type JSX, Show, useContext } from 'solid-js';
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

/** Replaces the server's advice for one code, where that names a command or a field that the page does not have. */
export const withFix = (problem: Problem | undefined, code: string, fix: string): Problem | undefined =>
  problem?.code === code ? { ...problem, fix } : problem;

const PendingContext = createContext<() => boolean>(() => false);

/** Whether what surrounds the caller still shows the answer to an earlier question, such as another project's. */
export const usePending = (): (() => boolean) => useContext(PendingContext);

export function Loaded<Value>(props: { live: Live<Value | undefined>; children: (value: () => Value) => JSX.Element }) {
  const isOuterPending = usePending();
  const isPending = () => props.live.pending || isOuterPending();
  return (
    <Show
      when={props.live.value}
      fallback={props.live.problem ? <ProblemNote problem={props.live.problem} /> : <Empty>Loading…</Empty>}
    >
      {(value) => <PendingContext.Provider value={isPending}>{props.children(value)}</PendingContext.Provider>}
    </Show>
  );
}
