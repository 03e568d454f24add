import { plural } from '@bindery/schema';
import { diffLines } from 'diff';
import { createMemo, For, Show } from 'solid-js';
import { Empty } from '../../components/layout';

const CONTEXT_LINES = 3;

function folded(text: string): string {
  const lines = text.trimEnd().split('\n');
  const hidden = lines.length - 2 * CONTEXT_LINES;
  return hidden > 1
    ? [...lines.slice(0, CONTEXT_LINES), `⋯ ${plural(hidden, 'unchanged line')}`, ...lines.slice(-CONTEXT_LINES)].join(
        '\n',
      )
    : text;
}

export function TextDiff(props: { a: string; b: string }) {
  const parts = createMemo(
    () =>
      diffLines(props.a, props.b, { timeout: 500 }) ?? [
        { value: props.a, removed: true, added: false },
        { value: props.b, added: true, removed: false },
      ],
  );
  return (
    <Show when={props.a !== props.b} fallback={<Empty>Both get the same text from Bindery.</Empty>}>
      <For each={parts()}>
        {({ value, added, removed }) => (
          <div class="text-diff" tabindex="-1" data-change={added || removed ? '' : undefined}>
            <pre>{removed ? <del>{value}</del> : !added && folded(value)}</pre>
            <pre>{added ? <ins>{value}</ins> : !removed && folded(value)}</pre>
          </div>
        )}
      </For>
    </Show>
  );
}
