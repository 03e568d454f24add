import { plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { Badge } from '../../components/badge';
import { duration, secondsUntil, shortPath } from '../../components/format';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Records } from '../../components/records';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Workspace = Reply<typeof v1.workspaces.$get>['items'][number];

export function WorkspacesPage() {
  const [search] = useUrlState();
  const workspaces = createQuery(v1.workspaces.$get, () => ({ project: search.project, limit: 1000 }));
  const prune = createAction(() => api(v1.workspaces.prune.$post));
  const discard = createAction(async ({ id, keptFor }: Workspace) => {
    const force = keptFor.length > 0;
    if (!force || confirm(`Delete the workspace ${id} for good, with ${keptFor.join(', ')}?`))
      await api(v1.workspaces[':id'].$delete, { param: { id }, query: { force } });
  });
  const verdict = (all: readonly Workspace[]) =>
    all.length
      ? `${plural(all.length, 'workspace')}, ${all.filter(({ state }) => state === 'kept').length || 'none'} kept for the work in it.`
      : 'There is no workspace.';
  return (
    <Loaded live={workspaces}>
      {(page) => (
        <>
          <Verdict
            title="Workspaces"
            detail="Git worktrees that keep parallel agents apart. They are not sandboxes. One that holds work stays until you discard it."
            actions={
              <WriteButton busy={prune.busy()} onClick={prune.run}>
                Prune
              </WriteButton>
            }
          >
            {verdict(page().items)}
          </Verdict>
          <ProblemNote problem={prune.problem() ?? discard.problem()} />
          <Card title="Workspaces">
            <Records
              each={page().items}
              columns={['Branch and folder', 'For', 'State', 'Actions']}
              empty={
                <>
                  Launch with <code>--workspace thread</code>, or set one in a Profile.
                </>
              }
            >
              {(one) => (
                <>
                  <td>
                    <b>{one.branch}</b>
                    <code class="muted source">{shortPath(one.path)}</code>
                  </td>
                  <td>
                    {one.profile} in {one.project ?? shortPath(one.repository)} <span class="muted">{one.scope}</span>
                  </td>
                  <td>
                    <Badge is={one.state} />{' '}
                    {one.state === 'leased' ? `for ${duration(secondsUntil(one.expiresAt))}` : one.keptFor.join(', ')}
                  </td>
                  <td class="ends">
                    <Show when={one.state !== 'running'}>
                      <WriteButton class="small danger" label={`Discard ${one.id}`} onClick={() => discard.run(one)}>
                        Discard
                      </WriteButton>
                    </Show>
                  </td>
                </>
              )}
            </Records>
          </Card>
        </>
      )}
    </Loaded>
  );
}
