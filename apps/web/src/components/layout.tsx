import { createEffect, createSignal, type JSX } from 'solid-js';

const [pageTitle, setPageTitle] = createSignal('Bindery');
export { pageTitle };

/** A page's one-sentence answer, and its controls. */
export function Verdict(props: { title: string; children: JSX.Element; detail?: JSX.Element; actions?: JSX.Element }) {
  createEffect(() => setPageTitle(`${props.title} · Bindery`));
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
