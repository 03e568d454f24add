import { plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { Badge } from '../../components/badge';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, TextInput } from '../../components/inputs';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Records } from '../../components/records';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Base = Reply<typeof v1.bases.$get>['items'][number];

const named = ({ alias, profile, harness, cwd }: Base) => ({ param: { alias }, query: { profile, harness, cwd } });

function AddForm() {
  const [search] = useUrlState();
  const { draft, change, clear } = createDraft('base', { from: '', alias: '' });
  const add = createAction((body: { from: string; alias: string; project?: string }) =>
    api(v1.bases.$post, { json: body }).then(clear),
  );
  return (
    <Card title="Keep a session as a base">
      <Form label="Add a base" class="row" onSubmit={() => add.run({ ...draft(), project: search.project })}>
        <TextInput required label="Launch or session id" value={draft().from} onChange={(from) => change({ from })} />
        <TextInput required label="Alias" value={draft().alias} onChange={(alias) => change({ alias })} />
        <WriteButton>Add</WriteButton>
      </Form>
      <ProblemNote problem={add.problem()} />
    </Card>
  );
}

export function BasesPage() {
  const [search] = useUrlState();
  const link = useLink();
  const bases = createQuery(v1.bases.$get, () => ({ project: search.project, limit: 1000 }));
  const refresh = createAction((base: Base) => api(v1.bases[':alias'].refresh.$post, named(base)));
  const remove = createAction((base: Base) => api(v1.bases[':alias'].$delete, named(base)));
  const verdict = (all: readonly Base[]) => {
    const behind = all.filter(({ state }) => state === 'stale' || state === 'failed').length;
    return all.length ? `${plural(all.length, 'base')}, ${behind || 'none'} out of date.` : 'There is no base yet.';
  };
  return (
    <Loaded live={bases}>
      {(page) => (
        <>
          <Verdict
            title="Bases"
            detail="A base is a session that has read the rules and notes once. Each launch forks it."
          >
            {verdict(page().items)}
          </Verdict>
          <ProblemNote problem={refresh.problem() ?? remove.problem()} />
          <Card title="Bases">
            <Records
              each={page().items}
              columns={['Base', 'For', 'State', 'Actions']}
              empty={
                <>
                  Launch with <code>--base default</code>, and one is built.
                </>
              }
            >
              {(base) => (
                <>
                  <td>
                    <b>{base.alias}</b> <span class="muted">{base.managed ? 'managed' : 'local to this machine'}</span>
                  </td>
                  <td>
                    {base.profile} on {base.harness} in {base.project ?? shortPath(base.cwd)}
                  </td>
                  <td>
                    <Badge is={base.state} /> {base.error?.message ?? base.changes.join(', ')}{' '}
                    <Show when={base.launch}>
                      <A href={link(`/launches/${base.launch}`)}>
                        {base.state === 'building' ? 'Watch' : 'Its launch'}
                      </A>
                    </Show>
                  </td>
                  <td class="ends">
                    <WriteButton class="small" label={`Warm up ${base.alias} again`} onClick={() => refresh.run(base)}>
                      Warm up again
                    </WriteButton>{' '}
                    <Show when={!base.managed}>
                      <WriteButton class="small" label={`Remove ${base.alias}`} onClick={() => remove.run(base)}>
                        Remove
                      </WriteButton>
                    </Show>
                  </td>
                </>
              )}
            </Records>
          </Card>
          <AddForm />
        </>
      )}
    </Loaded>
  );
}
