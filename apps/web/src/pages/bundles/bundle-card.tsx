import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { type Reply, v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { token } from '../../api/token';
import { ApprovalCard } from '../../components/approval-card';
import { Badge } from '../../components/badge';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card } from '../../components/layout';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';

export type Bundle = Reply<typeof v1.bundles.$get>['items'][number];

export const BundleContents = (props: { bundle: Bundle }) => (
  <>
    <div class="chips">
      <Some each={props.bundle.items} first={12}>
        {(item) => (
          <Badge is={item.localOnly ? 'changed' : 'item'}>
            {item.key.replace(`${props.bundle.id}/`, '')} {item.localOnly && '(local only)'}
          </Badge>
        )}
      </Some>
    </div>
    <Diagnostics each={props.bundle.diagnostics} />
  </>
);

export function BundleCard(props: { bundle: Bundle; onRemove: () => void }) {
  const link = useLink();
  const id = () => props.bundle.id ?? '';
  const readiness = () => (props.bundle.approved ? 'ready' : 'waiting');
  const review = createQuery(v1.approval.$get, () =>
    token() && !props.bundle.approved ? { cwd: props.bundle.path } : undefined,
  );
  return (
    <>
      <Card
        title={props.bundle.name ?? id()}
        aside={
          <span class="row tight">
            <Badge is={props.bundle.valid ? readiness() : 'invalid'} />
            <A href={link('/explain', { profile: id() })}>Explain</A>
            <WriteButton class="small" label={`Remove ${id()}`} onClick={props.onRemove}>
              Remove
            </WriteButton>
          </span>
        }
      >
        <p class="muted">
          The Profile {id()}, in {props.bundle.mode} mode, read from <code>{shortPath(props.bundle.path)}</code>.
        </p>
        <BundleContents bundle={props.bundle} />
      </Card>
      <Show when={!review.pending && review.value}>
        {(asked) => <ApprovalCard asked={asked()} cwd={props.bundle.path} />}
      </Show>
    </>
  );
}
