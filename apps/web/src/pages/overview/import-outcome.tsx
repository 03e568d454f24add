import { countKinds, describeImportedEntryCount, type ImportResult, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createSignal, For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { useLink } from '../../components/url';

interface Outcome {
  readonly project: string | null;
  /** Its id in the history. */
  readonly change: string | null;
  readonly offers: ImportResult['offers'];
  readonly applied: ImportResult['applied'];
}

/** Outlives the card, since a first import replaces the whole page. */
const [outcome, setOutcome] = createSignal<Outcome>();
export { setOutcome };

/** What the last import into this project stored, until that is undone. */
export function ImportOutcome(props: { project: string | null }) {
  const link = useLink();
  const here = () => (outcome()?.project === props.project ? outcome() : undefined);
  const change = createLive(
    () => here()?.change ?? undefined,
    (id, signal) => api(v1.history[':id'].$get, { param: { id }, query: { limit: 1 }, signal }),
  );
  return (
    <Show when={!change.value?.undoneBy && here()}>
      {(last) => (
        <>
          <p class="note" role="status">
            Imported {plural(last().offers.length, 'reference')}: {countKinds(last().offers)}.{' '}
            <A href={link('/history', { id: last().change ?? undefined })}>History</A> lists them, and can undo it.{' '}
            {describeImportedEntryCount(last())}
          </p>
          <For each={last().offers.filter(({ note }) => note)}>
            {({ key, note }) => (
              <p>
                <b>{key}</b> {note}
              </p>
            )}
          </For>
        </>
      )}
    </Show>
  );
}
