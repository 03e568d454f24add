import { describeUnlisted, type Diff } from '@bindery/schema';
import { onCleanup, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { diffVerdict, ItemChanges } from './changes';
import { differingFiles, NativeChanges, SettingChanges } from './other-changes';
import { isLaunch, SidePickers } from './side-pickers';
import { TextDiff } from './text-diff';

function stepThroughChanges({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const step = { j: 1, k: -1 }[key];
  if (!step || ctrlKey || metaKey || altKey || (target instanceof Element && target.matches('select, input'))) return;
  const changes = [...document.querySelectorAll<HTMLElement>('[data-change]')];
  const current = document.activeElement?.closest<HTMLElement>('[data-change]');
  changes[current ? Math.max(0, changes.indexOf(current) + step) : 0]?.focus();
}

const SideNote = (props: { diff: Diff }) => (
  <span class="side-names muted">
    <del>{props.diff.a.name}</del> → <ins>{props.diff.b.name}</ins>
  </span>
);

const Differences = (props: { diff: Diff }) => (
  <>
    <Show when={props.diff.settings.length}>
      <Card title="Settings">
        <SettingChanges diff={props.diff} />
      </Card>
    </Show>
    <Card title="From Bindery" aside={<SideNote diff={props.diff} />}>
      <Show when={props.diff.changes.length} fallback={<Empty>Both get the same items.</Empty>}>
        <ItemChanges diff={props.diff} />
      </Show>
    </Card>
    <Card title="Loaded by the harness itself">
      <Show when={differingFiles(props.diff).length} fallback={<Empty>Both load the same files.</Empty>}>
        <NativeChanges diff={props.diff} />
      </Show>
    </Card>
    <p class="muted">{describeUnlisted(props.diff)}</p>
  </>
);

const GeneratedText = (props: { diff: Diff }) => (
  <Card title="From Bindery" aside={<SideNote diff={props.diff} />}>
    <Show when={!props.diff.withheld} fallback={<Locked what="The generated text" />}>
      <Show
        when={props.diff.a.text !== props.diff.b.text}
        fallback={<Empty>Both get the same text from Bindery.</Empty>}
      >
        <TextDiff stops a={props.diff.a.text ?? ''} b={props.diff.b.text ?? ''} />
      </Show>
    </Show>
  </Card>
);

export function DiffPage() {
  const [search, setSearch] = useUrlState<{ a: string; b: string; tab: 'items' | 'text' }>();
  const sides = () => ({ a: search.a ?? 'coder', b: search.b ?? 'reviewer' });
  const ofLaunch = () => Object.values(sides()).some(isLaunch);
  const diff = createQuery(v1.diff.$get, () => ({ ...sides(), project: ofLaunch() ? undefined : search.project }));
  // The names are the answer's own, so that a verdict never stands beside the sides of a later question.
  const names = () => (diff.value ? { a: diff.value.a.name, b: diff.value.b.name } : sides());
  const place = () => diff.value && ` in ${diff.value.b.project.id ?? diff.value.b.project.cwd}`;
  const withoutAnswer = () => (diff.problem ? 'These two cannot be compared.' : 'Diff');
  addEventListener('keydown', stepThroughChanges);
  onCleanup(() => removeEventListener('keydown', stepThroughChanges));
  return (
    <>
      <Verdict
        title="Diff"
        detail={
          <>
            From {names().a} to {names().b}
            {place()}. <kbd>j</kbd> and <kbd>k</kbd> step through the changes.
          </>
        }
        actions={<SidePickers {...sides()} onChange={(picked) => setSearch({ ...picked })} />}
      >
        {diff.value ? diffVerdict(diff.value) : withoutAnswer()}
      </Verdict>
      <Tabs
        label="What to compare"
        tabs={[
          ['items', 'Items'],
          ['text', 'Generated text'],
        ]}
        current={search.tab ?? 'items'}
        onPick={(tab) => setSearch({ tab })}
      />
      <Loaded live={diff}>
        {(loaded) => (
          <>
            <Show when={loaded().caveat}>
              <p class="note">{loaded().caveat}</p>
            </Show>
            <Show when={search.tab === 'text'} fallback={<Differences diff={loaded()} />}>
              <GeneratedText diff={loaded()} />
            </Show>
          </>
        )}
      </Loaded>
    </>
  );
}
