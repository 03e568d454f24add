import { formatNumber, plural } from '@bindery/schema';
import { createSignal, Show } from 'solid-js';
import { type Reply, v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { Badge } from '../../components/badge';
import { duration, secondsUntil, shortPath } from '../../components/format';
import { Card, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Records } from '../../components/records';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { DiscardDialog } from './discard-dialog';
import { ownerOf, type Workspace } from './owner';
import { PruneDialog } from './prune-dialog';

const PAGE_SIZE = 25;

function verdictOf({ total, kept, elsewhere }: Reply<typeof v1.workspaces.$get>): string {
  const others = elsewhere
    ? ` ${formatNumber(elsewhere)} more ${elsewhere === 1 ? 'is' : 'are'} outside this project.`
    : '';
  // A leased one may hold work too, so having none kept says nothing.
  const holding = kept ? `, ${formatNumber(kept)} kept for the work in ${kept === 1 ? 'it' : 'them'}` : '';
  return total
    ? `${plural(total, 'workspace')}${holding}.${others}`
    : `There is no workspace${elsewhere ? ` in this project, and ${formatNumber(elsewhere)} outside it` : ''}.`;
}

function State(props: { of: Workspace }) {
  const left = () => secondsUntil(props.of.expiresAt);
  const state = () => (props.of.state === 'leased' && left() <= 0 ? 'expired' : props.of.state);
  return (
    <>
      <Badge is={state()} /> {state() === 'leased' && `for ${duration(left())}`}
      {state() === 'kept' && (props.of.keptFor.join(', ') || 'holds no work any more')}
    </>
  );
}

export function WorkspacesPage() {
  const [search] = useUrlState<{ cursor: string }>();
  const workspaces = createQuery(v1.workspaces.$get, () => ({
    project: search.project,
    cursor: search.cursor,
    limit: PAGE_SIZE,
  }));
  const [pruning, setPruning] = createSignal(false);
  const [discarding, setDiscarding] = createSignal<string>();
  return (
    <Loaded live={workspaces}>
      {(page) => (
        <>
          <Verdict
            title="Workspaces"
            detail="Git worktrees that keep parallel agents apart. They are not sandboxes. One that holds work stays until you discard it."
            actions={<WriteButton onClick={() => setPruning(true)}>Prune</WriteButton>}
          >
            {verdictOf(page())}
          </Verdict>
          <Card title="Workspaces">
            <Records
              each={page().items}
              columns={['Branch and folder', 'For', 'State', 'Actions']}
              empty={
                page().total ? (
                  'This page is empty by now.'
                ) : (
                  <>
                    Launch with <code>--workspace thread</code>, or set one in a Profile.
                  </>
                )
              }
            >
              {(one) => (
                <>
                  <td>
                    <b>{one.branch}</b>
                    <code class="muted source">{shortPath(one.path)}</code>
                  </td>
                  <td>
                    {ownerOf(one)} <span class="muted">{one.scope}</span>
                  </td>
                  <td>
                    <State of={one} />
                  </td>
                  <td class="ends">
                    <Show when={one.state !== 'running'}>
                      <WriteButton
                        class="small danger"
                        label={`Discard ${one.id}`}
                        onClick={() => setDiscarding(one.id)}
                      >
                        Discard
                      </WriteButton>
                    </Show>
                  </td>
                </>
              )}
            </Records>
            <Pager next={page().next} />
          </Card>
          <Show when={pruning()}>
            <PruneDialog project={search.project} onClose={() => setPruning(false)} />
          </Show>
          <Show when={discarding()}>
            {(id) => <DiscardDialog id={id()} onClose={() => setDiscarding(undefined)} />}
          </Show>
        </>
      )}
    </Loaded>
  );
}
