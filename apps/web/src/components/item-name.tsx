import { type LaunchItem, listOfKind, splitKey } from '@bindery/schema';
import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { shortPath } from './format';
import { useLink } from './url';

function entryOfKey(key = '') {
  const { kind, id } = splitKey(key);
  const list = listOfKind(kind);
  return list && { list, id };
}

/** Something that a session was offered. One from the catalog links to its entry, which may be in the `project`'s own file. */
export function ItemName(props: { item: Pick<LaunchItem, 'kind' | 'name' | 'key'>; project?: string | null }) {
  const link = useLink();
  return (
    <>
      <span class="muted">
        {props.item.kind === 'text' ? splitKey(props.item.key ?? 'text:').kind : props.item.kind}
      </span>{' '}
      <Show when={entryOfKey(props.item.key)} fallback={shortPath(props.item.name)}>
        {(entry) => (
          <A href={link('/catalog', { ...entry(), ...(props.project && { project: props.project }) })}>
            {props.item.name}
          </A>
        )}
      </Show>
    </>
  );
}
