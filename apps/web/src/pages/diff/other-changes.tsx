import { type Diff, isSettingsRow, type NativeFile, type NativeRow, signed, nativeState } from '@bindery/schema';
import { createMemo, Index, Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { Columns } from '../../components/records';
import { Some } from '../../components/some';
import { nativeName } from '../../view/native-matrix';
import { CauseBadge, causeText, Values } from './values';

const FIRST_FILES = 50;

export const SettingChanges = (props: { diff: Diff }) => (
  <Show when={props.diff.settings.length}>
    <table class="settings stacks">
      <Columns names={['Setting', props.diff.a.name, props.diff.b.name, 'Cause']} />
      <tbody>
        <Index each={props.diff.settings}>
          {(setting) => (
            <tr tabindex="-1" data-change>
              <th scope="row">{setting().field}</th>
              <td classList={{ muted: setting().a === null }}>{setting().a ?? 'unset'}</td>
              <td classList={{ muted: setting().b === null }}>{setting().b ?? 'unset'}</td>
              <td>
                <CauseBadge code={setting().cause ?? ''} />
              </td>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  </Show>
);

const Treatment = (props: { side: string; file: NativeFile | null; root: string }) => (
  <p>
    <span class="muted">{props.side}: </span>
    <Show when={props.file} fallback="not read">
      {(file) => (
        <>
          <Badge is={nativeState(file())} /> {file().status !== 'loaded' && causeText(file().reason, props.root)}
        </>
      )}
    </Show>
  </p>
);

function NativeChange(props: { row: NativeRow; diff: Diff }) {
  const root = () => props.diff.b.project.root;
  const isSaid = () => [props.row.a, props.row.b].some((file) => file?.reason.message === props.row.cause?.message);
  return (
    <div class="change" tabindex="-1" data-change>
      <p class="row spread">
        <span>
          <Badge is={props.row.change} /> <b>{nativeName(props.row, root())}</b>{' '}
          <Show when={props.row.cause}>
            {(cause) => (
              <>
                <CauseBadge code={cause().code} /> {!isSaid() && causeText(cause(), root())}
              </>
            )}
          </Show>
        </span>
        <span class="muted">{signed(props.row.tokens)} tokens</span>
      </p>
      <div class="text-diff">
        <Treatment side={props.diff.a.name} file={props.row.a} root={root()} />
        <Treatment side={props.diff.b.name} file={props.row.b} root={root()} />
      </div>
      <Values each={props.row.values} />
    </div>
  );
}

export const differingFiles = ({ native }: Diff): NativeRow[] =>
  native.filter((row) => row.change !== 'same' && !isSettingsRow(row));

/** What the harness loads by itself. */
export function NativeChanges(props: { diff: Diff }) {
  // One file may have several hooks for one event.
  const rows = createMemo(() => {
    const namesakes = Map.groupBy(differingFiles(props.diff), ({ kind, name, path }) => `${kind} ${name} ${path}`);
    return new Map([...namesakes].flatMap(([id, same]) => same.map((row, index) => [`${id} ${index}`, row] as const)));
  });
  return (
    <Some each={[...rows().keys()]} first={FIRST_FILES}>
      {(id) => <Show when={rows().get(id)}>{(row) => <NativeChange row={row()} diff={props.diff} />}</Show>}
    </Some>
  );
}
