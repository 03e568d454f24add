import {
  describeNative,
  describeSupport,
  isPlainSettings,
  type NativeFile,
  nativeReason,
  nativeState,
  type View,
  withNativeIds,
} from '@bindery/schema';
import { createMemo, For, Show } from 'solid-js';
import { api, v1 } from '../api/client';
import { createLive } from '../api/live';
import { Badge } from '../components/badge';
import { shortened, shortPath } from '../components/format';
import { Empty } from '../components/layout';
import { Loaded } from '../components/loaded';
import { Columns } from '../components/records';

export const NativeCell = (props: { file: NativeFile | null | undefined; root: string; harness?: string }) => (
  <td data-harness={props.harness}>
    <Show when={props.file} fallback={<span class="muted">not read</span>}>
      {(file) => (
        <>
          <Badge is={nativeState(file())} />{' '}
          <span class="muted">
            {file().status === 'loaded'
              ? file().tokens > 0 && `${file().tokens} tokens`
              : shortened(nativeReason(file()), props.root)}
          </span>
        </>
      )}
    </Show>
  </td>
);

export const nativeName = (file: Pick<NativeFile, 'kind' | 'name' | 'path'>, root: string): string =>
  describeNative(file, (path) => shortPath(path, root));

export function NativeTable(props: { views: readonly View[] }) {
  const root = () => props.views[0]?.project.root ?? '';
  const columns = createMemo(() => props.views.map(({ native }) => Map.groupBy(withNativeIds(native), ({ id }) => id)));
  const files = createMemo(() => [
    ...new Map(
      props.views
        .flatMap(({ native }) => withNativeIds(native))
        .filter(({ file }) => !isPlainSettings(file))
        .map(({ id, file }) => [id, file]),
    ),
  ]);
  const bestOf = (same: readonly { file: NativeFile }[] = []) =>
    (same.find(({ file }) => file.tokens > 0) ?? same[0])?.file;
  return (
    <Show
      when={files().length}
      fallback={<Empty>No harness finds an instruction file, skill or MCP server here.</Empty>}
    >
      <table class="matrix stacks">
        <Columns names={['File', ...props.views.map(({ harness }) => harness.name)]} />
        <tbody>
          <For each={files()}>
            {([id, file]) => (
              <tr>
                <th scope="row">{nativeName(file, root())}</th>
                <For each={columns()}>
                  {(column, index) => (
                    <NativeCell
                      file={bestOf(column.get(id))}
                      root={root()}
                      harness={props.views[index()]?.harness.name}
                    />
                  )}
                </For>
              </tr>
            )}
          </For>
          <tr>
            <th scope="row" class="muted">
              Takes from Bindery
            </th>
            <For each={props.views}>
              {(view) => (
                <td class="muted" data-harness={view.harness.name}>
                  {describeSupport(view.harness.support)}
                  {view.harness.verified || ' (not verified against the real program)'}
                </td>
              )}
            </For>
          </tr>
        </tbody>
      </table>
    </Show>
  );
}

/** Which harness loads which file: the installed ones, or all of them on a machine with none. */
export function NativeMatrix(props: { profile?: string; project?: string }) {
  const views = createLive(
    () => ({ profile: props.profile, project: props.project }),
    async (query, signal) => {
      const { items } = await api(v1.harnesses.$get, { signal });
      const shown = items.filter(({ installed }) => installed || items.every((other) => !other.installed));
      return Promise.all(shown.map(({ id }) => api(v1.explain.$get, { query: { ...query, harness: id }, signal })));
    },
  );
  return <Loaded live={views}>{(loaded) => <NativeTable views={loaded()} />}</Loaded>;
}
