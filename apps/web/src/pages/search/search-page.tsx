import { plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { indexing } from '../../api/connection';
import { createQuery } from '../../api/live';
import { Code } from '../../components/code';
import { TextInput } from '../../components/inputs';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { ProfilePicker, useViewer } from '../../components/viewer';

const STEPS = [
  ['metadata', 'Documents'],
  ['passages', 'Passages'],
] as const;
const FILTERS = { source: 'Source', type: 'Type', tag: 'Tag', since: 'Since', until: 'Until' };
type Filter = keyof typeof FILTERS;

export function SearchPage() {
  const [search, setSearch] = useUrlState<
    Record<Filter | 'q' | 'open', string> & { step: (typeof STEPS)[number][0] }
  >();
  const viewer = useViewer();
  const found = createQuery(v1.search.$get, () => {
    const { q, step, source, type, tag, since, until } = search;
    return q?.trim() ? { ...viewer(), q, step, source, type, tag, since, until, limit: 30 } : undefined;
  });
  const opened = createQuery(v1.search.document.$get, () =>
    search.open ? { ...viewer(), id: search.open } : undefined,
  );
  const verdict = () => {
    if (indexing().done < indexing().total) return `Indexing: ${indexing().done} of ${indexing().total} documents.`;
    if (!found.value) return 'Search your knowledge and memory.';
    return `${found.value.more ? 'The best ' : ''}${plural(found.value.items.length, 'match', 'matches')}${found.value.partial ? ', none with every word' : ''}.`;
  };
  return (
    <>
      <Verdict
        title="Search"
        detail="It covers what this Profile may see in this project, as an agent's search does."
        actions={<ProfilePicker />}
      >
        {verdict()}
      </Verdict>
      <div class="row filters" role="search">
        <div class="grow">
          <TextInput label="Words" value={search.q ?? ''} onChange={(q) => setSearch({ q }, true)} />
        </div>
        <For each={Object.keys(FILTERS) as Filter[]}>
          {(name) => (
            <TextInput
              label={FILTERS[name]}
              type={['since', 'until'].includes(name) ? 'date' : undefined}
              value={search[name] ?? ''}
              onChange={(value) => setSearch({ [name]: value }, true)}
            />
          )}
        </For>
      </div>
      <Tabs
        label="How much to show"
        tabs={STEPS}
        current={search.step ?? 'passages'}
        onPick={(step) => setSearch({ step })}
      />
      <div class="columns">
        <Card title="Matches">
          <Show when={search.q?.trim()} fallback={<Empty>Type a few words, in any language.</Empty>}>
            <Loaded live={found}>
              {(page) => (
                <>
                  <For each={page().notes}>{(note) => <p class="note warn">{note}</p>}</For>
                  <For each={page().items} fallback={<Empty>Nothing matches.</Empty>}>
                    {(hit) => (
                      <div class="line">
                        <button class="link" onClick={() => setSearch({ open: hit.id })}>
                          {hit.headings?.join(' › ') || hit.title}
                        </button>
                        <small class="muted source prose">
                          {[hit.line ? `${hit.id}:${hit.line}` : hit.id, hit.date, ...hit.tags].join(' · ')}
                        </small>
                        <p class="prose">{hit.text}</p>
                      </div>
                    )}
                  </For>
                </>
              )}
            </Loaded>
          </Show>
        </Card>
        <Show when={opened.value} fallback={<ProblemNote problem={opened.problem} />}>
          {(file) => (
            <Card
              title={file().id}
              aside={<span class="muted">{file().nextLine && `Cut before line ${file().nextLine}`}</span>}
            >
              <Code label="the document" text={file().text} />
            </Card>
          )}
        </Show>
      </div>
    </>
  );
}
