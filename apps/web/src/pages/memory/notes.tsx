import { formatNumber, plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { announce } from '../../api/notice';
import { Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Records } from '../../components/records';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { useViewer } from '../../components/viewer';
import { SCOPES, TYPES } from './note-fields';
import { NoteRow } from './note-row';
import { forgetNote, restoreNote, withEffects } from './outcome';

const STATUSES = [
  ['', 'Current'],
  ['active', 'Active'],
  ['promoted', 'Promoted'],
  ['superseded', 'Superseded'],
  ['archived', 'Archive'],
] as const;
const READABLE_SCOPES = [...SCOPES, 'global'] as const;

type Filters = Record<'scope' | 'type' | 'tag' | 'cursor', string> & { status: (typeof STATUSES)[number][0] };

export function Notes() {
  const [search, setSearch] = useUrlState<Filters>();
  const filter = (changes: Partial<Filters>, replace = false) => setSearch({ ...changes, cursor: '' }, replace);
  const viewer = useViewer();
  const notes = createQuery(v1.memory.$get, () => ({
    ...viewer(),
    status: search.status || undefined,
    scope: READABLE_SCOPES.find((one) => one === search.scope),
    type: TYPES.find((one) => one === search.type),
    tag: search.tag?.trim(),
    cursor: search.cursor,
    limit: 50,
  }));
  const act = createAction((action: () => Promise<void>) => action());
  async function restore(id: string): Promise<void> {
    const result = await restoreNote(id);
    announce(withEffects(`Restored ${plural(result.restored.length, 'note')}.`, result));
  }
  return (
    <Card title="Notes">
      <div class="row spread">
        <Tabs
          label="Which notes"
          tabs={STATUSES}
          current={search.status ?? ''}
          onPick={(status) => filter({ status })}
        />
        <div class="row">
          <Select
            inline
            label="In scope"
            value={search.scope ?? ''}
            options={[['', 'Any'], ...READABLE_SCOPES]}
            onChange={(scope) => filter({ scope })}
          />
          <Select
            inline
            label="Of type"
            value={search.type ?? ''}
            options={[['', 'Any'], ...TYPES]}
            onChange={(type) => filter({ type })}
          />
          <TextInput inline label="With tag" value={search.tag ?? ''} onChange={(tag) => filter({ tag }, true)} />
        </div>
      </div>
      <ProblemNote problem={act.problem()} />
      <Loaded live={notes}>
        {(page) => (
          <>
            <Records each={page().items} columns={['Note', 'Kind', 'Status', 'Actions']} empty="There is no note here.">
              {(note) => (
                <NoteRow
                  note={note}
                  onForget={() => act.run(() => forgetNote(note))}
                  onRestore={() => act.run(() => restore(note.id))}
                />
              )}
            </Records>
            <Show when={page().total > page().items.length}>
              <p class="muted">
                This page shows {formatNumber(page().items.length)} of {plural(page().total, 'note')}.
              </p>
            </Show>
            <Pager next={page().next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
