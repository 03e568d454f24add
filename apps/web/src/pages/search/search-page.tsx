import { plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { type Reply, v1 } from '../../api/client';
import { indexing } from '../../api/connection';
import { createQuery } from '../../api/live';
import { TextInput } from '../../components/inputs';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { ProfilePicker, useViewer } from '../../components/viewer';
import { DocumentCard, UnreadableCard } from './document-card';

const STEPS = [
  ['metadata', 'Documents'],
  ['passages', 'Passages'],
] as const;
const FILTERS = { source: 'Source', type: 'Type', tag: 'Tag', since: 'Since', until: 'Until' };
type Filter = keyof typeof FILTERS;
type Hit = Reply<typeof v1.search.$get>['items'][number];

const numberIn = (text: string | undefined) => (text ? Number(text) : undefined);

export function SearchPage() {
  const [search, setSearch] = useUrlState<
    Record<Filter | 'q' | 'open' | 'line' | 'passage' | 'offset', string> & { step: (typeof STEPS)[number][0] }
  >();
  const viewer = useViewer();
  const found = createQuery(v1.search.$get, () => {
    const { q, step, source, type, tag, since, until } = search;
    return q?.trim() ? { ...viewer(), q, step, source, type, tag, since, until, limit: 50 } : undefined;
  });
  const opened = createQuery(v1.search.document.$get, () => {
    const { open, line, passage, offset } = search;
    return open ? { ...viewer(), id: open, passage, line: numberIn(line), offset: numberIn(offset) } : undefined;
  });
  const [visits, setVisits] = createSignal(0);
  let opener: HTMLElement | undefined;
  function openHit(hit: Hit, button: HTMLElement): void {
    opener = button;
    setSearch({ open: hit.id, line: hit.passage && String(hit.line), passage: hit.passage, offset: '' });
    setVisits(visits() + 1);
  }
  function close(): void {
    setSearch({ open: '', line: '', passage: '', offset: '' });
    (opener?.isConnected ? opener : document.querySelector('main'))?.focus();
  }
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
      <div class="columns reading">
        <Card title="Matches">
          <Show when={search.q?.trim()} fallback={<Empty>Type a few words, in any language.</Empty>}>
            <Loaded live={found}>
              {(page) => (
                <>
                  <For each={page().notes}>{(note) => <p class="note warn">{note}</p>}</For>
                  <For each={page().items} fallback={<Empty>Nothing matches.</Empty>}>
                    {(hit) => (
                      <div class="line">
                        <button class="link" onClick={(event) => openHit(hit, event.currentTarget)}>
                          {hit.headings?.join(' › ') || hit.title}
                        </button>
                        <small class="muted source prose">
                          {[hit.line ? `${hit.id}:${hit.line}` : hit.id, hit.date, ...hit.tags].join(' · ')}
                        </small>
                        <p class="prose" classList={{ muted: !hit.text }}>
                          {hit.remark ?? hit.text}
                        </p>
                      </div>
                    )}
                  </For>
                </>
              )}
            </Loaded>
          </Show>
        </Card>
        <Show
          when={opened.value}
          fallback={<UnreadableCard id={search.open ?? ''} problem={opened.problem} onClose={close} />}
        >
          {(part) => (
            <DocumentCard
              part={part()}
              visit={opened.pending ? undefined : String(visits())}
              hasPassage={!opened.pending && Boolean(search.passage)}
              onMove={(offset) => setSearch({ offset: String(offset) })}
              onClose={close}
            />
          )}
        </Show>
      </div>
    </>
  );
}
