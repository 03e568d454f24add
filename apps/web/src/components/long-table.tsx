import { formatNumber } from '@bindery/schema';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { Columns } from './records';

/** A table of figures that opens with its first rows, and counts the rest. Without rows it shows nothing. */
export function LongTable<Member>(props: {
  each: readonly Member[];
  first: number;
  columns: readonly string[];
  class?: string;
  children: (member: Member) => JSX.Element;
}) {
  const [more, setMore] = createSignal(0);
  const hidden = () => props.each.length - props.first - more();
  return (
    <Show when={props.each.length}>
      <table class={`figures stacks ${props.class ?? ''}`}>
        <Columns names={props.columns} />
        <tbody>
          <For each={props.each.slice(0, props.first + more())}>{(member) => <tr>{props.children(member)}</tr>}</For>
        </tbody>
      </table>
      <Show when={hidden() > 0}>
        <button type="button" class="link more" onClick={() => setMore(more() + 100)}>
          Show more ({formatNumber(hidden())} hidden)
        </button>
      </Show>
    </Show>
  );
}
