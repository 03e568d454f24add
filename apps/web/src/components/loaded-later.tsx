import { type Component, createEffect, createSignal, Show } from 'solid-js';
import { connection } from '../api/connection';
import { Empty } from './layout';

/** A part whose script is fetched when it is first shown. A browser remembers a failed import, so it waits for the server. */
export function loadedLater<Props extends object>(load: () => Promise<Component<Props>>): Component<Props> {
  const [part, setPart] = createSignal<Component<Props>>();
  const [hasFailed, setFailed] = createSignal(false);
  const waiting = () => (connection() === 'stopped' ? 'This opens when the server is back.' : 'Loading…');
  return (props) => {
    createEffect(() => {
      if (connection() !== 'stopped')
        load().then(
          (loaded) => setPart(() => loaded),
          () => setFailed(true),
        );
    });
    return (
      <Show
        when={part()}
        keyed
        fallback={<Empty>{hasFailed() ? 'This could not be loaded. Reload the page.' : waiting()}</Empty>}
      >
        {(Part) => <Part {...props} />}
      </Show>
    );
  };
}
