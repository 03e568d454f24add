import { type Change, describeDiff, type Diff, type Item, plural, signed } from '@bindery/schema';
import { createMemo, createSignal, Index, Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { Some } from '../../components/some';

const OPEN_UP_TO = 20;
const CAUSES: Record<string, string> = {
  profile: 'Profile',
  harness: 'Harness',
  session: 'Overlay',
  catalog: 'Catalog',
  file: 'File',
};

export const diffVerdict = (diff: Diff): string => `${describeDiff(diff)}.`;

const Side = (props: { item: Item | null }) => (
  <div class="side" classList={{ absent: !props.item?.target }}>
    <Show
      when={props.item?.target}
      fallback={props.item ? `Not from Bindery: ${props.item.reason.message}` : 'Not there'}
    >
      {props.item?.text ??
        (props.item?.fromFile
          ? 'Text from a file, which needs the token'
          : `${props.item?.inclusion}, through ${props.item?.target}`)}
    </Show>
  </div>
);

function Group(props: { changes: readonly Change[]; startsOpen: boolean }) {
  const [toggled, setToggled] = createSignal<boolean>();
  const open = () => toggled() ?? props.startsOpen;
  const cause = () => props.changes[0]?.cause;
  return (
    <details class="group" open={open()} onToggle={(event) => setToggled(event.currentTarget.open)}>
      <summary data-change>
        <Badge is="cause">{CAUSES[cause()?.code ?? ''] ?? cause()?.code}</Badge> <b>{cause()?.message}</b>{' '}
        <span class="muted">
          {plural(props.changes.length, 'item')}, {signed(props.changes.reduce((sum, { tokens }) => sum + tokens, 0))}{' '}
          tokens
        </span>
      </summary>
      <Show when={open()}>
        <Some each={props.changes} first={OPEN_UP_TO}>
          {(change) => (
            <div class={`change ${change.change}`} tabindex="-1" data-change>
              <p class="row spread">
                <span>
                  <Badge is={change.change} /> {change.key}
                </span>
                <span class="muted">{signed(change.tokens)} tokens</span>
              </p>
              <Side item={change.a} />
              <Side item={change.b} />
            </div>
          )}
        </Some>
      </Show>
    </details>
  );
}

/** Changes side by side, together by cause, with the largest effect first. */
export function Changes(props: { diff: Diff }) {
  const groups = createMemo(() => {
    const byCause = Map.groupBy(props.diff.changes, ({ cause }) => cause.message);
    const weight = (changes: Change[]) => changes.reduce((sum, { tokens }) => sum + Math.abs(tokens), 0);
    return [...byCause.values()].sort((a, b) => weight(b) - weight(a));
  });
  const [shown, setShown] = createSignal(50);
  return (
    <>
      <Index each={groups().slice(0, shown())}>
        {(group) => <Group changes={group()} startsOpen={props.diff.changes.length <= OPEN_UP_TO} />}
      </Index>
      <Show when={groups().length > shown()}>
        <button class="link more" onClick={() => setShown(shown() + 200)}>
          Show more ({plural(groups().length - shown(), 'cause')} hidden)
        </button>
      </Show>
      <p class="muted">{plural(props.diff.summary.unchanged, 'item')} unchanged.</p>
    </>
  );
}
