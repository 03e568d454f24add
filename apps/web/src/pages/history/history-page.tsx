import { describeChange } from '@bindery/schema';
import { createEffect, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { TextInput } from '../../components/inputs';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { useUrlState } from '../../components/url';
import { ChangeCard } from './change-card';
import { ChangeList } from './change-list';

export function HistoryPage() {
  const [search, setSearch] = useUrlState<{ id: string; key: string; cursor: string; from: string }>();
  const key = () => search.key?.trim() || undefined;
  const page = createQuery(v1.history.$get, () => ({ key: key(), cursor: search.cursor, limit: 50 }));
  const newest = createQuery(v1.history.$get, () => ({ key: key(), limit: 1 }));
  const entries = createQuery(v1.catalog.$get, () => ({ limit: 1000 }));

  // The selection goes into the URL at once, so that a change which arrives never takes over the Undo button.
  createEffect(() => {
    const first = page.value?.items[0];
    if (first && !page.pending && !search.id) setSearch({ id: String(first.id) }, true);
  });

  const verdict = () => {
    const [change] = newest.value?.items ?? [];
    if (key()?.includes(':') === false) return `Give a whole key, such as resource:${key()}.`;
    if (!change) return key() ? `The history has no change to ${key()}.` : 'The history is empty.';
    const what = change.undoes === null ? describeChange(change) : `undid change ${change.undoes}`;
    return `The latest change${key() ? ` to ${key()}` : ''} ${what}.`;
  };
  return (
    <>
      <Verdict
        title="History"
        detail="Every write to the catalog, from here, the command line or the API. An undo keeps later changes, or stops."
      >
        {newest.value ? verdict() : 'History'}
      </Verdict>
      <div class="history">
        <section class="card" aria-label="Changes">
          <TextInput
            inline
            label="Entry"
            type="search"
            placeholder="project:shop"
            choices={entries.value?.items.map((entry) => entry.key)}
            value={search.key ?? ''}
            onChange={(typed) => setSearch({ key: typed, id: '', cursor: '', from: '' }, true)}
          />
          <Loaded live={page}>
            {(loaded) => (
              <>
                <Show
                  when={loaded().items.length}
                  fallback={
                    <Empty>
                      {key()
                        ? 'An entry is named by its kind and its whole id, as KIND:ID.'
                        : 'An import, a binding or an edit will appear here.'}
                    </Empty>
                  }
                >
                  <ChangeList
                    changes={loaded().items}
                    selected={search.id}
                    onPick={(id) => setSearch({ id: String(id), from: '' })}
                  />
                </Show>
                <Pager next={loaded().next} />
              </>
            )}
          </Loaded>
        </section>
        <Show when={search.id} keyed>
          {(id) => <ChangeCard id={id} />}
        </Show>
      </div>
    </>
  );
}
