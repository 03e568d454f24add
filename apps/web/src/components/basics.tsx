import type { Diagnostic, Problem } from '@bindery/schema';
import { createEffect, createSignal, For, Index, type JSX, Show } from 'solid-js';
import type { Live } from '../api/live';

const TONES: Record<string, string> = Object.fromEntries(
  Object.entries({
    good: 'always loaded fresh succeeded added agrees live promoted done ready leased enforced',
    calm: 'on-demand lazy running info changed building open active',
    warn: 'warning stale truncated check-failed lost differs denied kept waiting',
    bad: 'error missing failed removed invalid',
  }).flatMap(([tone, words]) => words.split(' ').map((word) => [word, tone])),
);

/** A state, as a word with its colour. */
export const Badge = (props: { is: string; children?: JSX.Element }) => (
  <span class={`badge ${TONES[props.is] ?? 'quiet'}`}>
    {props.children ?? props.is.replace('check-failed', 'could not check')}
  </span>
);

/** A page's one-sentence answer, and its controls. */
export function Verdict(props: { title: string; children: JSX.Element; detail?: JSX.Element; actions?: JSX.Element }) {
  createEffect(() => (document.title = `${props.title} · Bindery`));
  return (
    <header class="verdict">
      <div>
        <h1>{props.children}</h1>
        <p class="muted">{props.detail}</p>
      </div>
      <div class="row">{props.actions}</div>
    </header>
  );
}

export const Card = (props: { title: string; aside?: JSX.Element; children: JSX.Element }) => (
  <section class="card" aria-label={props.title}>
    <header>
      <h2>{props.title}</h2>
      {props.aside}
    </header>
    {props.children}
  </section>
);

export const Empty = (props: { children: JSX.Element }) => <p class="empty">{props.children}</p>;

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

/** The first few of a list, with a count of the rest and a way to see them. */
export function Some<Member>(props: {
  each: readonly Member[];
  first: number;
  children: (member: Member) => JSX.Element;
}) {
  const [more, setMore] = createSignal(0);
  const hidden = () => props.each.length - props.first - more();
  return (
    <>
      <For each={props.each.slice(0, props.first + more())}>{(member) => props.children(member)}</For>
      <Show when={hidden() > 0}>
        <button type="button" class="link more" onClick={() => setMore(more() + 100)}>
          Show more ({hidden().toLocaleString('en')} hidden)
        </button>
      </Show>
    </>
  );
}

export const Diagnostics = (props: { each: readonly Diagnostic[]; first?: number }) => (
  <div class="findings">
    <Some each={props.each} first={props.first ?? 4}>
      {(found) => (
        <div class="finding">
          <Badge is={found.severity} />
          <p>
            {found.message} <span class="muted">{found.fix}</span>
          </p>
          <code class="muted">{found.code}</code>
        </div>
      )}
    </Some>
  </div>
);

export function Code(props: { text: string; label: string }) {
  const [copied, setCopied] = createSignal<string>();
  const copy = (text: string) =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => undefined,
    );
  return (
    <div class="code">
      <pre tabindex="0" role="group" aria-label={props.label}>
        {props.text}
      </pre>
      <button type="button" class="small" aria-label={`Copy ${props.label}`} onClick={() => copy(props.text)}>
        {copied() === props.text ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

/** Stands where something needs the token. */
export const Locked = (props: { what: string }) => (
  <Empty>
    {props.what} needs the token. Run <code>bindery open</code> to unlock this browser.
  </Empty>
);

/** A row of toggles, of which one is on. */
export function Tabs<Id extends string>(props: {
  label: string;
  tabs: readonly (readonly [id: Id, text: string])[];
  current: Id;
  onPick: (id: Id) => void;
}) {
  return (
    <div class="tabs" role="group" aria-label={props.label}>
      <Index each={props.tabs}>
        {(tab) => (
          <button type="button" aria-pressed={tab()[0] === props.current} onClick={() => props.onPick(tab()[0])}>
            {tab()[1]}
          </button>
        )}
      </Index>
    </div>
  );
}
