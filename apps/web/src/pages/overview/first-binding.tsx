import type { View } from '@bindery/schema';
import { useNavigate } from '@solidjs/router';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';

const BLANK = { id: '', purpose: '', ssh: '', role: 'staging', root: '' };

/** Three steps that make a resource, a project and a binding in one go. */
export function FirstBinding(props: { view: Pick<View, 'project'> }) {
  const link = useLink();
  const navigate = useNavigate();
  const { draft, change, clear } = createDraft('first binding', BLANK);
  const root = () => draft().root || shortPath(props.view.project.root);
  const bind = createAction(async ({ id, purpose, ssh, role, root: folder }: typeof BLANK) => {
    const project = folder.split('/').findLast(Boolean) ?? 'project';
    // A resource that exists already is bound as it is.
    const known = await api(v1.catalog.$get, { query: { list: 'resources', id } });
    const resources = known.items.length ? [] : [{ id, purpose: purpose || undefined, ssh: ssh || undefined }];
    await api(v1.apply.$post, {
      json: { version: 1, resources, projects: [{ id: project, root: folder, bindings: { [role]: id } }] },
    });
    clear();
    navigate(link('/explain', { project, item: `resource:${id}` }));
  });
  return (
    <Card title="Make your first binding">
      <Form label="First binding" onSubmit={() => bind.run({ ...draft(), root: root() })}>
        <div class="columns three">
          <div class="form">
            <h3>1. Describe something you own</h3>
            <TextInput
              required
              label="Resource"
              placeholder="server-a"
              value={draft().id}
              onChange={(id) => change({ id })}
            />
            <TextInput
              label="What it is for"
              placeholder="Staging for web projects"
              value={draft().purpose}
              onChange={(purpose) => change({ purpose })}
            />
            <TextInput
              label="SSH alias"
              hint="A Host from ~/.ssh/config, if it has one"
              value={draft().ssh}
              onChange={(ssh) => change({ ssh })}
            />
          </div>
          <div class="form">
            <h3>2. Give it a role in a project</h3>
            <TextInput required label="Project folder" value={root()} onChange={(folder) => change({ root: folder })} />
            <TextInput required label="Role" value={draft().role} onChange={(role) => change({ role })} />
          </div>
          <div class="form">
            <h3>3. Every harness is told</h3>
            <pre class="sample">{`## Roles\n- ${draft().role} is ${draft().id || 'server-a'}`}</pre>
            <p class="muted">No file of yours changes.</p>
            <div>
              <WriteButton class="primary" busy={bind.busy()}>
                Bind and explain
              </WriteButton>
            </div>
          </div>
        </div>
        <ProblemNote problem={bind.problem()} />
      </Form>
    </Card>
  );
}
