import { formatNumber, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createSignal, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Badge } from '../../components/badge';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Records } from '../../components/records';
import { useLink, useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { type ACTIONS, type Base, ConfirmBaseAction, describeOwner, warmUp } from './base-actions';
import { NewBase } from './new-base';

const PAGE_SIZE = 50;

type Action = keyof typeof ACTIONS;

/** With an id, a base keeps its row when others come and go. */
const withId = (base: Base) => ({
  ...base,
  id: JSON.stringify([base.alias, base.project ?? base.cwd, base.profile, base.harness]),
});

function BaseCells(props: { base: Base; disabled: boolean; onAsk: (action: Action) => void }) {
  const link = useLink();
  // A managed base holds nothing of the user's, and Bindery rebuilds it unasked too.
  const rebuild = createAction(warmUp);
  return (
    <>
      <td>
        <b>{props.base.alias}</b> <span class="muted">{props.base.managed ? 'managed' : 'local to this machine'}</span>
      </td>
      <td>{describeOwner(props.base)}</td>
      <td>
        <Badge is={props.base.state} /> {props.base.error?.message ?? props.base.changes.join(', ')}{' '}
        <Show when={props.base.launch}>
          <A href={link(`/launches/${props.base.launch}`)}>
            {props.base.state === 'building' ? 'Watch' : 'Its launch'}
          </A>
        </Show>
        <ProblemNote problem={rebuild.problem()} />
      </td>
      <td class="ends tight">
        <WriteButton
          class="small"
          label={`Warm up ${props.base.alias} again`}
          busy={rebuild.busy()}
          disabled={props.disabled}
          onClick={() => (props.base.managed ? rebuild.run(props.base) : props.onAsk('warm'))}
        >
          Warm up again
        </WriteButton>{' '}
        <WriteButton
          class="small"
          label={`Remove ${props.base.alias}`}
          disabled={props.disabled}
          onClick={() => props.onAsk('remove')}
        >
          Remove…
        </WriteButton>
      </td>
    </>
  );
}

export function BasesPage() {
  const [search] = useUrlState<{ cursor: string }>();
  const bases = createLive(
    () => ({ project: search.project, cursor: search.cursor, limit: PAGE_SIZE }),
    (query, signal) =>
      api(v1.bases.$get, { query, signal }).then((page) => ({ ...page, items: page.items.map(withId) })),
  );
  const [asked, setAsked] = createSignal<{ action: Action; id: string; alias: string }>();
  return (
    <Loaded live={bases}>
      {(page) => (
        <>
          <Verdict
            title="Bases"
            detail="A base is a session that has read the rules and notes once. Each launch forks it."
          >
            {page().total
              ? `${plural(page().total, 'base')}, ${page().outOfDate ? formatNumber(page().outOfDate) : 'none'} out of date.`
              : 'There is no base yet.'}
          </Verdict>
          <Card title="Bases">
            <Records
              each={page().items}
              columns={['Base', 'For', 'State', 'Actions']}
              empty={
                <Show when={!page().total} fallback="There are no more bases after the page before.">
                  Build one below, or launch with <code>--base default</code>.
                </Show>
              }
            >
              {(base) => (
                <BaseCells
                  base={base}
                  disabled={bases.pending}
                  onAsk={(action) => setAsked({ action, id: base.id, alias: base.alias })}
                />
              )}
            </Records>
            <Pager next={page().next} />
          </Card>
          <NewBase />
          <Show when={asked()} keyed>
            {({ action, id, alias }) => (
              <ConfirmBaseAction
                action={action}
                alias={alias}
                base={page().items.find((base) => base.id === id)}
                onClose={() => setAsked(undefined)}
              />
            )}
          </Show>
        </>
      )}
    </Loaded>
  );
}
