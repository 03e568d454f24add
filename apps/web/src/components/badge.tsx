import type { JSX } from 'solid-js';

const TONES: Record<string, string> = Object.fromEntries(
  Object.entries({
    good: 'always loaded fresh succeeded added agrees live promoted done ready leased enforced',
    calm: 'on-demand lazy covered running info changed building open active',
    warn: 'warning stale truncated check-failed lost differs denied kept waiting',
    bad: 'error missing failed removed invalid',
  }).flatMap(([tone, words]) => words.split(' ').map((word) => [word, tone])),
);

export const stateName = (state: string): string => (state === 'check-failed' ? 'could not check' : state);

/** A state, as a word with its colour. */
export const Badge = (props: { is: string; children?: JSX.Element }) => (
  <span class={`badge ${TONES[props.is] ?? 'quiet'}`}>{props.children ?? stateName(props.is)}</span>
);
