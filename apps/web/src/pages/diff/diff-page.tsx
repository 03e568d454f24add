import { type Diff, plural, signed } from '@bindery/schema';
import { For, onCleanup, Show } from 'solid-js';
import { createHarnesses, createIds } from '../../api/choices';
import { api } from '../../api/client';
import { createLive } from '../../api/live';
import { Card, Loaded, Locked, Tabs, Verdict } from '../../components/basics';
import { clockOf } from '../../components/format';
import { type Option, Select } from '../../components/inputs';
import { useUrlState } from '../../components/url';
import { NativeCell, nativeName } from '../../view/native-matrix';
import { Changes, diffVerdict } from './changes';
import { TextDiff } from './text-diff';

function stepThroughChanges({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
  const step = { j: 1, k: -1 }[key];
  if (!step || ctrlKey || metaKey || target instanceof HTMLSelectElement) return;
  const changes = [...document.querySelectorAll<HTMLElement>('[data-change]')];
  changes[Math.max(0, changes.indexOf(document.activeElement as HTMLElement) + step)]?.focus();
}

function HarnessDifferences(props: { diff: Diff }) {
  const differing = () =>
    props.diff.native.filter(({ change, kind, tokens }) => change !== 'same' && (kind !== 'config' || tokens));
  const root = () => props.diff.b.project.root;
  return (
    <Card title="Settings and native files">
      <Show when={props.diff.settings.length + differing().length}>
        <table>
          <thead>
            <tr>
              <For each={['What', props.diff.a.name, props.diff.b.name, 'Tokens']}>{(name) => <th>{name}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={props.diff.settings}>
              {(setting) => (
                <tr>
                  <th scope="row">{setting.field}</th>
                  <For each={[setting.a ?? 'unset', setting.b ?? 'unset', '']}>{(value) => <td>{value}</td>}</For>
                </tr>
              )}
            </For>
            <For each={differing()}>
              {(row) => (
                <tr tabindex="-1" data-change>
                  <th scope="row">
                    {nativeName(row, root())} {row.change === 'changed' && <span class="muted">(edited)</span>}
                  </th>
                  <NativeCell file={row.a} root={root()} />
                  <NativeCell file={row.b} root={root()} />
                  <td>{signed(row.tokens)}</td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
      <p class="muted">
        {plural(
          props.diff.native.filter(({ change, kind }) => change === 'same' && kind !== 'config').length,
          'native file',
        )}{' '}
        treated alike.
      </p>
    </Card>
  );
}

export function DiffPage() {
  const [search, setSearch] = useUrlState<{ a: string; b: string; tab: 'items' | 'text' }>();
  const sides = () => ({ a: search.a ?? 'coder', b: search.b ?? 'reviewer' });
  const ofLaunch = () => Object.values(sides()).some((side) => side.startsWith('launch:'));
  const diff = createLive(
    () => ({ ...sides(), project: ofLaunch() ? undefined : search.project }),
    (query, signal) => api('GET /v1/diff', { query, signal }),
  );
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();
  const launches = createLive(
    () => ({ project: search.project, limit: 10 }),
    (query, signal) => api('GET /v1/launches', { query, signal }),
  );
  const options = (): Option[] => [
    ...profiles(),
    ...profiles().flatMap((profile) => harnesses().map(({ id }) => `${profile}@${id}`)),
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
