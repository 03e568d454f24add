import { type Change, describeDiff, describeUnlisted, type Diff, plural, signed } from '@bindery/schema';
import { createMemo, createSignal, Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { Some } from '../../components/some';
import { NativeChanges, SettingChanges } from './other-changes';
import { CauseBadge, causeText, Values } from './values';

const OPEN_UP_TO = 20;
const FIRST_CAUSES = 50;

export const diffVerdict = (diff: Diff): string => `${describeDiff(diff)}.`;

function ChangeRow(props: { change: Change; root: string }) {
  const omission = () => [props.change.a, props.change.b].find((item) => item?.inclusion === 'omitted')?.reason;
  return (
    <div class={`change ${props.change.change}`} tabindex="-1" data-change>
      <p class="row spread">
        <span>
          <Badge is={props.change.change} /> {props.change.key}
        </span>
        <span class="muted">{signed(props.change.tokens)} tokens</span>
      </p>
      <Show when={omission()?.message !== props.change.cause.message && omission()}>
        {(reason) => <p class="muted">Otherwise left out: {causeText(reason(), props.root)}</p>}
      </Show>
      <Values each={props.change.values} />
    </div>
  );
}

function Group(props: { changes: readonly Change[]; root: string; startsOpen: boolean }) {
  const [toggled, setToggled] = createSignal<boolean>();
  const open = () => toggled() ?? props.startsOpen;
  const byKey = createMemo(() => new Map(props.changes.map((change) => [change.key, change])));
  const tokens = () => props.changes.reduce((sum, change) => sum + change.tokens, 0);
  return (
    <details
      class="group"
      open={open()}
      onToggle={({ currentTarget }) => currentTarget.open !== open() && setToggled(currentTarget.open)}
    >
      <summary data-change>
        <Show when={props.changes[0]?.cause}>
          {(cause) => (
            <>
              <CauseBadge code={cause().code} /> <b>{causeText(cause(), props.root)}</b>
            </>
          )}
        </Show>{' '}
        <span class="muted">
          {plural(props.changes.length, 'item')}, {signed(tokens())} tokens
        </span>
      </summary>
      <Show when={open()}>
        <Some each={[...byKey().keys()]} first={OPEN_UP_TO}>
          {(key) => (
            <Show when={byKey().get(key)}>{(change) => <ChangeRow change={change()} root={props.root} />}</Show>
          )}
        </Some>
      </Show>
    </details>
  );
}

/** Bindery's items, together by cause, with the largest effect first. */
export function ItemChanges(props: { diff: Diff }) {
  // Rows go by cause and key, so that what is open or focused stays with its own change when others come and go.
  const groups = createMemo(() => {
    const byCause = Map.groupBy(props.diff.changes, ({ cause }) => `${cause.code} ${cause.message}`);
    const weight = (changes: Change[]) => changes.reduce((sum, { tokens }) => sum + Math.abs(tokens), 0);
    return new Map([...byCause].sort(([, a], [, b]) => weight(b) - weight(a)));
  });
  return (
    <Some each={[...groups().keys()]} first={FIRST_CAUSES}>
      {(cause) => (
        <Group
          changes={groups().get(cause) ?? []}
          root={props.diff.b.project.root}
          startsOpen={props.diff.changes.length <= OPEN_UP_TO}
        />
      )}
    </Some>
  );
}

/** All that the verdict counts, for a place with no room for cards. */
export const Changes = (props: { diff: Diff }) => (
  <>
    <SettingChanges diff={props.diff} />
    <ItemChanges diff={props.diff} />
    <NativeChanges diff={props.diff} />
    <p class="muted">{describeUnlisted(props.diff)}</p>
  </>
);
