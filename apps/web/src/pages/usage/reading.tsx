import { describeProgress, type Failure, plural, type ReadingProgress } from '@bindery/schema';
import { For, Show } from 'solid-js';

export const isReading = ({ reading }: { reading: ReadingProgress | null }): boolean => reading !== null;

export const Progress = (props: { reading: ReadingProgress | null | undefined }) => (
  <Show when={props.reading}>
    {(reading) => (
      <p class="note row">
        <progress aria-label="Reading transcripts" value={reading().doneBytes} max={reading().totalBytes || 1} />
        {describeProgress(reading())}. The figures are not whole yet.
      </p>
    )}
  </Show>
);

/** What could not be read. Most of it mends itself, so it is folded. */
export const Notices = (props: { each: readonly Failure[] }) => (
  <Show when={props.each.length}>
    <details class="fold muted">
      <summary>{plural(props.each.length, 'notice')} from reading the transcripts</summary>
      <For each={props.each}>
        {(notice) => (
          <p>
            {notice.message} {notice.fix}
          </p>
        )}
      </For>
    </details>
  </Show>
);
