import { plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { Badge } from '../../components/badge';
import { shortPath } from '../../components/format';
import { TextInput } from '../../components/inputs';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Records } from '../../components/records';
import { useLink, useUrlState } from '../../components/url';
import { ProfilePicker, useViewer } from '../../components/viewer';

function RelatedProjects() {
  const [search] = useUrlState();
  const link = useLink();
  const map = createQuery(v1.map.$get, () => ({ project: search.project }));
  return (
    <Card
      title="Related projects"
      aside={
        <Show when={map.value?.project}>
          {(id) => <A href={link('/catalog', { list: 'projects', id: id() })}>Edit {id()}</A>}
        </Show>
      }
    >
      <Loaded live={map}>
        {(related) => (
          <For
            each={related().items}
            fallback={
              <Empty>
                {related().project
                  ? 'This project names none. Each would be one line for the model.'
                  : 'No project holds this folder. Pick one above, or register it on the Overview.'}
              </Empty>
            }
          >
            {(one) => (
              <p class="line">
                <b>{one.project}</b> {one.how} <code class="muted">{shortPath(one.root ?? '')}</code>
              </p>
            )}
          </For>
        )}
      </Loaded>
    </Card>
  );
}

export function RoutePage() {
  const [search, setSearch] = useUrlState<{ text: string }>();
  const viewer = useViewer();
  const matches = createQuery(v1.route.$get, () =>
    search.text?.trim() ? { ...viewer(), text: search.text } : undefined,
  );
  const launched = () => matches.value?.items.filter((one) => one.launched).length ?? 0;
  return (
    <>
      <Verdict
        title="Routing"
        detail="A headless launch brings in the directives, skills and knowledge that its prompt triggers."
        actions={<ProfilePicker />}
      >
        {matches.value ? `This prompt brings in ${plural(launched(), 'item')}.` : 'See what applies to a task.'}
      </Verdict>
      <Card title="What applies">
        <TextInput
          label="The task"
          placeholder="Roll back the last deploy"
          value={search.text ?? ''}
          onChange={(text) => setSearch({ text }, true)}
        />
        <ProblemNote problem={matches.problem} />
        <Records
          each={matches.value?.items ?? []}
          columns={['What', 'Why', 'In a launch']}
          empty={matches.value ? 'Nothing in particular.' : 'Describe a task above.'}
        >
          {(match) => (
            <>
              <td>
                <span class="muted">{match.kind}</span> <b>{match.id.replace(/^\w+:/, '')}</b>
              </td>
              <td>{match.why}</td>
              <td class="ends">
                <Badge is={match.launched ? 'added' : 'on-demand'} />
              </td>
            </>
          )}
        </Records>
      </Card>
      <RelatedProjects />
    </>
  );
}
