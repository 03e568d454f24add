import type { View } from '@bindery/schema';
import { useNavigate } from '@solidjs/router';
import { createIds } from '../../api/choices';
import { createAction } from '../../api/live';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { bindRole } from './bind-form';

const BLANK = { id: '', purpose: '', ssh: '', role: 'staging', root: '' };

/** Three steps that make a resource, a project and a binding in one go. */
export function FirstBinding(props: { view: Pick<View, 'project'> }) {
  const link = useLink();
  const navigate = useNavigate();
  const { draft, change, clear } = createDraft('first binding', BLANK);
  const root = () => draft().root || shortPath(props.view.project.root);
  const resources = createIds(() => 'resources');
  const isKnown = () => resources().includes(draft().id.trim().normalize('NFC'));
  const bind = createAction(async ({ id, purpose, ssh, role, root: cwd }: typeof BLANK) => {
    const create = isKnown() ? undefined : { purpose: purpose || undefined, ssh: ssh || undefined };
    const { project, resource } = await bindRole({ cwd, role, resource: id, create });
    clear();
    navigate(link('/explain', { project, item: `resource:${resource}` }));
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
              hint={isKnown() ? 'It is in the catalog already, and is bound as it is.' : undefined}
              choices={resources()}
              value={draft().id}
              onChange={(id) => change({ id })}
            />
            <TextInput
              label="What it is for"
              disabled={isKnown()}
              placeholder="Staging for web projects"
              value={draft().purpose}
              onChange={(purpose) => change({ purpose })}
            />
            <TextInput
              label="SSH alias"
              disabled={isKnown()}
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
