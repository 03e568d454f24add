import { type Diff, plural, signed } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { Card } from '../../components/layout';
import { Columns } from '../../components/records';
import { NativeCell, nativeName } from '../../view/native-matrix';

export function HarnessDifferences(props: { diff: Diff }) {
  const differing = () =>
    props.diff.native.filter(({ change, kind, tokens }) => change !== 'same' && (kind !== 'config' || tokens));
  const root = () => props.diff.b.project.root;
  return (
    <Card title="Settings and native files">
      <Show when={props.diff.settings.length + differing().length}>
        <table>
          <Columns names={['What', props.diff.a.name, props.diff.b.name, 'Tokens']} />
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
