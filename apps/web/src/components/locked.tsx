import { type Component, Show } from 'solid-js';
import { token } from '../api/token';
import { Empty, Verdict } from './layout';

/** Stands where something needs the token. */
export const Locked = (props: { what: string }) => (
  <Empty>
    {props.what} needs the token. Run <code>bindery open</code> to unlock this browser.
  </Empty>
);

/** For a page that is nothing but text from the user's files. */
export const behindToken =
  (title: string, Page: Component): Component =>
  () => (
    <Show
      when={token()}
      fallback={
        <>
          <Verdict title={title}>The {title} page is locked.</Verdict>
          <Locked what="Text from your files" />
        </>
      }
    >
      <Page />
    </Show>
  );
