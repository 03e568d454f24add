import { describeSupport, type NativeFile, type View } from '@bindery/schema';
import { createMemo, For, Show } from 'solid-js';
import { api } from '../api/client';
import { createLive } from '../api/live';
import { Badge } from '../components/badge';
import { shortened, shortPath } from '../components/format';
import { Empty } from '../components/layout';
import { Loaded } from '../components/loaded';
import { Columns } from '../components/records';
import { nativeId } from './rows';

export const NativeCell = (props: { file: NativeFile | null | undefined; root: string }) => (
  <td>
    <Show when={props.file} fallback={<span class="muted">not read</span>}>
      {(file) => (
        <>
          <Badge is={file().status} />{' '}
          <span class="muted">
            {file().status === 'loaded'
              ? file().tokens > 0 && `${file().tokens} tokens`
              : shortened(file().reason.message, props.root)}
          </span>
        </>
      )}
    </Show>
  </td>
);

export const nativeName = ({ kind, name, path }: Pick<NativeFile, 'kind' | 'name' | 'path'>, root: string): string =>
  kind === 'mcp' ? `MCP server ${name} in ${shortPath(path, root)}` : shortPath(path, root);

export function NativeTable(props: { views: readonly View[] }) {
  const root = () => props.views[0]?.project.root ?? '';
  const files = createMemo(() => [
    ...new Map(
      props.views
        .flatMap(({ native }) => native)
        .filter(({ kind, tokens }) => kind !== 'config' || tokens)
        .map((file) => [nativeId(file), file]),
    ).values(),
  ]);
  const fateIn = ({ native }: View, file: NativeFile) => {
    const same = native.filter((own) => nativeId(own) === nativeId(file));
    return same.find(({ tokens }) => tokens > 0) ?? same[0];
  };
  return (
    <Show
      when={files().length}
      fallback={<Empty>No harness finds an instruction file, skill or MCP server here.</Empty>}
    >
      <table class="matrix">
        <Columns names={['File', ...props.views.map(({ harness }) => harness.name)]} />
        <tbody>
          <For each={files()}>
            {(file) => (
              <tr>
                <th scope="row">{nativeName(file, root())}</th>
                <For each={props.views}>{(view) => <NativeCell file={fateIn(view, file)} root={root()} />}</For>
              </tr>
            )}
          </For>
          <tr>
            <th scope="row" class="muted">
              Takes from Bindery
            </th>
            <For each={props.views}>
              {(view) => (
                <td class="muted">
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
      const { items } = await api('GET /v1/harnesses', { signal });
      const shown = items.filter(({ installed }) => installed || items.every((other) => !other.installed));
      return Promise.all(shown.map(({ id }) => api('GET /v1/explain', { query: { ...query, harness: id }, signal })));
    },
  );
  return <Loaded live={views}>{(loaded) => <NativeTable views={loaded()} />}</Loaded>;
}
