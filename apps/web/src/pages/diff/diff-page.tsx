import { onCleanup, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createHarnesses, createIds } from '../../api/choices';
import { createQuery } from '../../api/live';
import { clockOf } from '../../components/format';
import { type Option, Select } from '../../components/inputs';
import { Card, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { Changes, diffVerdict } from './changes';
import { HarnessDifferences } from './harness-differences';
import { TextDiff } from './text-diff';

function stepThroughChanges({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
  const step = { j: 1, k: -1 }[key];
  if (!step || ctrlKey || metaKey || target instanceof HTMLSelectElement) return;
  const changes = [...document.querySelectorAll<HTMLElement>('[data-change]')];
  changes[Math.max(0, changes.indexOf(document.activeElement as HTMLElement) + step)]?.focus();
}

export function DiffPage() {
  const [search, setSearch] = useUrlState<{ a: string; b: string; tab: 'items' | 'text' }>();
  const sides = () => ({ a: search.a ?? 'coder', b: search.b ?? 'reviewer' });
  const ofLaunch = () => Object.values(sides()).some((side) => side.startsWith('launch:'));
  const diff = createQuery(v1.diff.$get, () => ({ ...sides(), project: ofLaunch() ? undefined : search.project }));
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();
  const launches = createQuery(v1.launches.$get, () => ({ project: search.project, limit: 10 }));
  const options = (): Option[] => [
    ...profiles(),
    ...profiles().flatMap((profile) => harnesses().map(([id]) => `${profile}@${id}`)),
    ...(launches.value?.items ?? []).map(
      ({ id, profile, startedAt }) =>
        [`launch:${id}`, `launch of ${profile} at ${clockOf(startedAt)} (${id.slice(0, 6)})`] as const,
    ),
    ...(ofLaunch() ? ['now'] : []),
  ];
  addEventListener('keydown', stepThroughChanges);
  onCleanup(() => removeEventListener('keydown', stepThroughChanges));
  return (
    <>
      <Verdict
        title="Diff"
        detail={
          <>
            From {sides().a} to {sides().b}. <kbd>j</kbd> and <kbd>k</kbd> step through the changes.
          </>
        }
        actions={
          <>
            <Select inline label="From" value={sides().a} options={options()} onChange={(a) => setSearch({ a })} />
            <Select inline label="To" value={sides().b} options={options()} onChange={(b) => setSearch({ b })} />
            <button onClick={() => setSearch({ a: sides().b, b: sides().a })}>Swap</button>
          </>
        }
      >
        {diff.value ? diffVerdict(diff.value) : 'Diff'}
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
            <Card
              title="From Bindery"
              aside={
                <span class="muted">
                  {loaded().a.name} on the left, {loaded().b.name} on the right
                </span>
              }
            >
              <Show when={search.tab === 'text'} fallback={<Changes diff={loaded()} />}>
                <Show when={!loaded().withheld} fallback={<Locked what="The generated text" />}>
                  <TextDiff a={loaded().a.text ?? ''} b={loaded().b.text ?? ''} />
                </Show>
              </Show>
            </Card>
            <HarnessDifferences diff={loaded()} />
          </>
        )}
      </Loaded>
    </>
  );
}
