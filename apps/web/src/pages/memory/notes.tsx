import { Show } from 'solid-js';
import { api, type Body, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { Badge } from '../../components/badge';
import { createDraft } from '../../components/draft';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Records } from '../../components/records';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { useViewer } from '../../components/viewer';
import { WriteButton } from '../../components/write-button';

const SCOPES = ['agent', 'project', 'user'] as const;
const STATUSES = [
  ['', 'Current'],
  ['archived', 'Archive'],
] as const;

export function Notes() {
  const [search, setSearch] = useUrlState<{ status: 'archived' | ''; cursor: string; note: string; to: string }>();
  const viewer = useViewer();
  const notes = createQuery(v1.memory.$get, () => ({
    ...viewer(),
    status: search.status || undefined,
    cursor: search.cursor,
    limit: 50,
  }));
  const { draft, change, clear } = createDraft('note', { text: '', scope: '' });
  const add = createAction((body: Body<typeof v1.memory.$post>) => api(v1.memory.$post, { json: body }).then(clear));
  const forget = createAction((id: string) => api(v1.memory[':id'].forget.$post, { param: { id } }));
  return (
    <Card
      title="Notes"
      aside={
        <Tabs
          label="Which notes"
          tabs={STATUSES}
          current={search.status ?? ''}
          onPick={(status) => setSearch({ status, cursor: '' })}
        />
      }
    >
      <Form
        label="New note"
        class="row"
        onSubmit={() =>
          add.run({ ...viewer(), text: draft().text, scope: SCOPES.find((one) => one === draft().scope) })
        }
      >
        <div class="grow">
          <TextInput required label="Observation" value={draft().text} onChange={(text) => change({ text })} />
        </div>
        <Select
          label="Scope"
          value={draft().scope}
          options={[['', 'Automatic'], ...SCOPES]}
          onChange={(scope) => change({ scope })}
        />
        <WriteButton>Note</WriteButton>
      </Form>
      <ProblemNote problem={add.problem() ?? forget.problem()} />
      <Loaded live={notes}>
        {(page) => (
          <>
            <Records each={page().items} columns={['Note', 'Kind', 'Status', 'Actions']} empty="There is no note here.">
              {(note) => (
                <>
                  <td>
                    <span class="prose">{note.text.slice(0, 400)}</span>
                    <small class="muted source">
                      {[note.created?.slice(0, 10), ...note.sources].filter(Boolean).join(' · ')}
                    </small>
                  </td>
                  <td class="muted">
                    {note.class}, {note.scope}
                  </td>
                  <td>
                    <Badge is={note.status} />
                  </td>
                  <td class="ends">
                    <Show when={note.status !== 'archived' && note.scope !== 'global'}>
                      <button
                        class="small"
                        aria-label={`Promote ${note.id}`}
                        onClick={() => setSearch({ note: note.id, to: 'knowledge' })}
                      >
                        Promote…
                      </button>{' '}
                      <WriteButton class="small" label={`Forget ${note.id}`} onClick={() => forget.run(note.id)}>
                        Forget
                      </WriteButton>
                    </Show>
                  </td>
                </>
              )}
            </Records>
            <Pager next={page().next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
