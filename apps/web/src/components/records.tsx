import { For, Index, type JSX, Show } from 'solid-js';
import { Empty } from './layout';

export const Columns = (props: { names: readonly string[] }) => (
  <thead>
    <tr>
      <Index each={props.names}>{(name) => <th scope="col">{name()}</th>}</Index>
    </tr>
  </thead>
);

/** A table of a feature's records, or a sentence on how to get the first. */
export function Records<Member>(props: {
  each: readonly Member[];
  columns: readonly string[];
  empty: JSX.Element;
  children: (member: Member) => JSX.Element;
}) {
  return (
    <Show when={props.each.length} fallback={<Empty>{props.empty}</Empty>}>
      <table class="records stacks">
        <Columns names={props.columns} />
        <tbody>
          <For each={props.each}>{(member) => <tr>{props.children(member)}</tr>}</For>
        </tbody>
      </table>
    </Show>
  );
}
