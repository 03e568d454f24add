import { formatNumber, type List, LISTS, NOUNS, plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { TextInput } from '../../components/inputs';
import { stepWithArrows } from '../../components/keys';
import { Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Tabs } from '../../components/tabs';
import { UnusedFiles } from '../../components/unused-files';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { EntryEditor } from './entry-editor';

const ABOUT: Record<List, string> = {
  resources:
    'A resource is something long-lived that you own, such as a server. Describe it once, and bind it in any project.',
  instructions: 'An instruction is text for the model, written here or read from a file. It is not enforced.',
  knowledge: 'Knowledge is a folder, file or address that the model is pointed to.',
  skills: 'A skill is an Agent Skills folder, offered to every harness.',
  tools: 'A tool is an MCP server, or a command that the model is told about.',
  projects: 'A project is a folder, with the roles that it binds.',
  profiles: 'A Profile picks a harness, and what it gets to see.',
};

export function CatalogPage() {
  const [search, setSearch] = useUrlState<{ list: List; id: string; new: string; q: string; cursor: string }>();
  const list = () => LISTS.find((name) => name === search.list) ?? 'resources';
  const page = createQuery(v1.catalog.$get, () => ({
    list: list(),
    q: search.q,
    project: search.project,
    cursor: search.cursor,
  }));
  const total = () => Object.values(page.value?.counts ?? {}).reduce((sum, count) => sum + count, 0);
  const editing = () => (search.new ? `${list()} ` : search.id && `${list()} ${search.id}`);
  return (
    <>
      <Verdict
        title="Catalog"
        detail={ABOUT[list()]}
        actions={
          <WriteButton class="primary" onClick={() => setSearch({ new: '1', id: '' })}>
            New {NOUNS[list()]}
          </WriteButton>
        }
      >
        {page.value ? `${plural(total(), 'entry', 'entries')} ${search.q ? 'found' : 'in the catalog'}.` : 'Catalog'}
      </Verdict>
      <UnusedFiles each={page.value?.unusedFiles} />
      <Tabs
        label="Lists"
        tabs={LISTS.map(
          (name) => [name, `${name} ${page.value ? formatNumber(page.value.counts[name]) : ''}`] as const,
        )}
        current={list()}
        onPick={(picked) => setSearch({ list: picked, id: '', new: '', cursor: '' })}
      />
      <div class="catalog">
        <section class="card" aria-label="Entries">
          <TextInput
            inline
            label="Search"
            type="search"
            value={search.q ?? ''}
            onChange={(q) => setSearch({ q, cursor: '' }, true)}
          />
          <Loaded live={page}>
            {(loaded) => (
              <>
                <div class="entries" onKeyDown={stepWithArrows}>
                  <For
                    each={loaded().items}
                    fallback={
                      <Empty>
                        No {list()} {search.q ? 'match' : 'yet'}.
                      </Empty>
                    }
                  >
                    {(row) => (
                      <button aria-pressed={row.id === search.id} onClick={() => setSearch({ id: row.id, new: '' })}>
                        <b>{row.id}</b>
                        <small class="muted">
                          {row.stored ? row.usedBy.length > 0 && `used by ${row.usedBy.length}` : row.source}
                        </small>
                        <span class="muted">{row.summary}</span>
                      </button>
                    )}
                  </For>
                </div>
                <Pager next={loaded().next} />
              </>
            )}
          </Loaded>
        </section>
        <Show
          when={editing()}
          keyed
          fallback={
            <div class="card">
              <Empty>Pick an entry to edit it, or make a new one.</Empty>
            </div>
          }
        >
          <EntryEditor
            list={list()}
            id={search.new ? undefined : search.id}
            onDone={(id) => setSearch({ id: id ?? '', new: '' })}
          />
        </Show>
      </div>
    </>
  );
}
