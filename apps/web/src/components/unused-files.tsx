import { A } from '@solidjs/router';
import { For } from 'solid-js';
import { useLink } from './url';

/** Without this, the entries of a file with a mistake in it would seem to be deleted, and their checks to have passed. */
export function UnusedFiles(props: { each: readonly string[] | undefined }) {
  const link = useLink();
  return (
    <div role="status">
      <For each={props.each}>
        {(file) => (
          <p class="note bad">
            <b>{file} cannot be used, so its entries are left out here.</b> <A href={link('/')}>The Overview</A> says
            why.
          </p>
        )}
      </For>
    </div>
  );
}
