import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { createDraft } from '../../components/draft';
import { Form, TextInput } from '../../components/inputs';
import { Card, Empty } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';

export function Bindings(props: { project: string }) {
  const link = useLink();
  const bindings = createQuery(v1.bindings.$get, () => ({ project: props.project, limit: 1000 }));
  const resources = createIds(() => 'resources');
  const { draft, change, clear } = createDraft('binding', { role: '', resource: '' });
  const bind = createAction((id: string, role: string, resource: string) =>
    api(v1.projects[':id'].bindings[':role'].$put, { param: { id, role }, json: { resource } }).then(clear),
  );
  const unbind = createAction((id: string, role: string) =>
    api(v1.projects[':id'].bindings[':role'].$delete, { param: { id, role } }),
  );
  return (
    <Card
      title="Bindings"
      aside={<A href={link('/catalog', { list: 'projects', id: props.project })}>Edit {props.project}</A>}
    >
      <Show when={bindings.value?.items.length} fallback={<Empty>No role is bound yet.</Empty>}>
        <Some each={bindings.value?.items ?? []} first={8}>
          {(binding) => (
            <div class="row spread line">
              <span class="grow">
                <b>{binding.role}</b> is{' '}
                <A href={link('/explain', { item: `resource:${binding.resource}` })}>{binding.resource}</A>{' '}
                <span class="muted">{binding.note}</span>
              </span>
              <Show when={!binding.file} fallback={<code class="muted">{binding.file}</code>}>
                <WriteButton
                  class="small"
                  label={`Unbind ${binding.role}`}
                  onClick={() => unbind.run(props.project, binding.role)}
                >
                  Unbind
                </WriteButton>
              </Show>
            </div>
          )}
        </Some>
      </Show>
      <Form
        label="Bind a role"
        class="form row bottom"
        onSubmit={() => bind.run(props.project, draft().role, draft().resource)}
      >
        <TextInput required label="Role" value={draft().role} onChange={(role) => change({ role })} />
        <TextInput
          required
          label="Resource"
          value={draft().resource}
          choices={resources()}
          onChange={(resource) => change({ resource })}
        />
        <WriteButton busy={bind.busy()}>Bind</WriteButton>
      </Form>
      <ProblemNote problem={bind.problem() ?? unbind.problem()} />
    </Card>
  );
}
