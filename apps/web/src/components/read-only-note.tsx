import { useLocation } from '@solidjs/router';
import { Show } from 'solid-js';
import { linkProblem } from '../api/token';

/** Says how to unlock this browser. A token is kept for one address, and `bindery open` gives it to localhost. */
export function ReadOnlyNote() {
  const page = useLocation();
  const atLocalhost = () => `http://localhost:${location.port}${page.pathname}${page.search}`;
  return (
    <p class="note" classList={{ warn: linkProblem() !== undefined }}>
      <b>Read-only. {linkProblem()?.detail}</b> Run <code>bindery open</code> {linkProblem() && 'for a new one, '}to
      unlock editing, launching and the text of your files.
      <Show when={location.hostname !== 'localhost'}>
        {' '}
        That unlocks localhost, not {location.hostname}, so then <a href={atLocalhost()}>open this page at localhost</a>
        .
      </Show>
    </p>
  );
}
