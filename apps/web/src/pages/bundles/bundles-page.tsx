import { plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { token } from '../../api/token';
import { ApprovalCard } from '../../components/approval-card';
import { Badge } from '../../components/badge';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { AddForm, ExportForm } from './forms';

function BundleCard(props: { bundle: Reply<typeof v1.bundles.$get>['items'][number] }) {
  const link = useLink();
  const id = () => props.bundle.id ?? '';
  const readiness = () => (props.bundle.approved ? 'ready' : 'waiting');
  const review = createQuery(v1.approval.$get, () =>
    token() && !props.bundle.approved ? { cwd: props.bundle.path } : undefined,
  );
  const remove = createAction((id: string) => api(v1.bundles[':id'].$delete, { param: { id } }));
  return (
    <>
      <Card
        title={props.bundle.name ?? id()}
        aside={
          <span class="row">
            <Badge is={props.bundle.valid ? readiness() : 'invalid'} />
            <A href={link('/explain', { profile: id() })}>Explain</A>
            <WriteButton class="small" label={`Remove ${id()}`} onClick={() => remove.run(id())}>
              Remove
            </WriteButton>
          </span>
        }
      >
        <p class="muted">
          The Profile {id()}, in {props.bundle.mode} mode, read from <code>{shortPath(props.bundle.path)}</code>.
        </p>
        <div class="chips">
          <Some each={props.bundle.items} first={12}>
            {(item) => (
              <Badge is={item.localOnly ? 'changed' : 'item'}>
                {item.key.replace(`${id()}/`, '')} {item.localOnly && '(local only)'}
              </Badge>
            )}
          </Some>
        </div>
        <Diagnostics each={props.bundle.diagnostics} />
        <ProblemNote problem={remove.problem()} />
      </Card>
      <Show when={review.value}>{(asked) => <ApprovalCard asked={asked()} cwd={props.bundle.path} />}</Show>
    </>
  );
}

export function BundlesPage() {
  const bundles = createQuery(v1.bundles.$get, () => ({ limit: 1000 }));
  return (
    <Loaded live={bundles}>
      {(page) => (
        <>
          <Verdict
            title="Bundles"
            detail="A bundle is an agent as one portable folder. Once added it is a Profile, read live from there."
          >
            {page().items.length
              ? `${plural(page().items.length, 'bundle')}, ${page().items.filter(({ valid, approved }) => valid && approved).length} ready to launch.`
              : 'No bundle has been added.'}
          </Verdict>
          <For each={page().items}>{(bundle) => <BundleCard bundle={bundle} />}</For>
          <div class="columns">
            <AddForm />
            <ExportForm />
          </div>
        </>
      )}
    </Loaded>
  );
}
