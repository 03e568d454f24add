import { formatNumber } from '@bindery/schema';
import { createSignal, For, type JSX, Show } from 'solid-js';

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
          Show more ({formatNumber(hidden())} hidden)
        </button>
      </Show>
    </>
  );
}
