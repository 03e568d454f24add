import type { BindRequest, Bound } from '@bindery/schema';
import { writeCatalog } from '../../api/catalog-write';
import { createIds } from '../../api/choices';
import { v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { createDraft } from '../../components/draft';
import { Form, TextInput } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';

const describeBound = ({ role, resource, project, registered, replaced, note }: Bound) =>
  [
    registered && `Registered ${registered} as the project ${project}.`,
    `${role} is ${resource} in ${project}.`,
    replaced && `It was ${replaced}${note ? ', and keeps its note' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');

export const bindRole = (json: BindRequest): Promise<Bound> => writeCatalog(v1.bindings.$post, { json }, describeBound);

export function BindForm(props: { project: string }) {
  const resources = createIds(() => 'resources');
  const { draft, change, clear } = createDraft('binding', { role: '', resource: '', note: '' });
  const bind = createAction((request: BindRequest) => bindRole(request).then(clear));
  const submit = () => bind.run({ ...draft(), note: draft().note.trim() || undefined, project: props.project });
  return (
    <>
      <Form label="Bind a role" class="form row bottom" onSubmit={submit}>
        <TextInput required label="Role" value={draft().role} onChange={(role) => change({ role })} />
        <TextInput
          required
          label="Resource"
          value={draft().resource}
          choices={resources()}
          onChange={(resource) => change({ resource })}
        />
        <TextInput label="Note" placeholder="Optional" value={draft().note} onChange={(note) => change({ note })} />
        <WriteButton busy={bind.busy()}>Bind</WriteButton>
      </Form>
      <ProblemNote problem={bind.problem()} />
    </>
  );
}
