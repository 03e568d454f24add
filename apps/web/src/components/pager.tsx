import { Show } from 'solid-js';
import { useUrlState } from './url';

/** The cursor is in the URL, so the browser's Back goes to the page before. */
export function Pager(props: { next: string | null }) {
  const [search, setSearch] = useUrlState<{ cursor: string }>();
  const go = (cursor: string) => {
    setSearch({ cursor });
    scrollTo(0, 0);
  };
  return (
    <Show when={props.next ?? search.cursor}>
      <div class="row spread pager">
        <button disabled={!search.cursor} onClick={() => go('')}>
          First page
        </button>
        <button disabled={!props.next} onClick={() => go(props.next ?? '')}>
          Next page
        </button>
      </div>
    </Show>
  );
}
