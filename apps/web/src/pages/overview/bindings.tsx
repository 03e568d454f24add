import type { ProjectBinding, StoredOverlay } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createMemo, Show } from 'solid-js';
import { writeCatalog } from '../../api/catalog-write';
import { api, v1 } from '../../api/client';
import { createAction, createLive, readAllPages } from '../../api/live';
import { duration, secondsUntil } from '../../components/format';
import { Card, Empty } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { BindForm } from './bind-form';
import { type Role, rolesInForce } from './roles';

function RoleRow(props: Role & { onUnbind: (binding: ProjectBinding) => void }) {
  const link = useLink();
  const inForce = () => (props.overlaid ?? props.binding)?.resource;
  return (
    <div class="row spread line">
      <span class="grow">
        <b>{props.role}</b> is <A href={link('/explain', { item: `resource:${inForce()}` })}>{inForce()}</A>{' '}
        <span class="muted">
          <Show when={props.overlaid} fallback={props.binding?.note}>
            {(overlaid) => (
              <>
                by an overlay for {duration(secondsUntil(overlaid().expiresAt))}, then{' '}
                {props.binding?.resource ?? 'unbound'}
              </>
            )}
          </Show>
        </span>
      </span>
      <Show when={props.binding}>
        {(binding) => (
          <Show when={!binding().file} fallback={<code class="muted">{binding().file}</code>}>
            <WriteButton class="small" label={`Unbind ${props.role}`} onClick={() => props.onUnbind({ ...binding() })}>
              Unbind
            </WriteButton>
          </Show>
        )}
      </Show>
    </div>
  );
}

export function Bindings(props: { project: string; overlays: readonly StoredOverlay[] }) {
  const link = useLink();
  const bindings = createLive(
    () => props.project,
    (project, signal) => readAllPages((page) => api(v1.bindings.$get, { query: { ...page, project }, signal })),
  );
  const roles = createMemo(
    () => new Map(rolesInForce(bindings.value ?? [], props.overlays).map((one) => [one.role, one])),
  );
  const unbind = createAction(({ project: id, role, resource }: ProjectBinding) =>
    writeCatalog(
      v1.projects[':id'].bindings[':role'].$delete,
      { param: { id, role }, query: { resource } },
      () => `Unbound ${role} from ${resource} in ${id}.`,
    ),
  );
  return (
    <Card
      title="Bindings"
      aside={<A href={link('/catalog', { list: 'projects', id: props.project })}>Edit {props.project}</A>}
    >
      <Show when={bindings.value && !roles().size}>
        <Empty>No role is bound yet.</Empty>
      </Show>
      <Some each={[...roles().keys()]} first={8}>
        {(role) => <RoleRow {...roles().get(role)} role={role} onUnbind={unbind.run} />}
      </Some>
      <ProblemNote problem={bindings.problem ?? unbind.problem()} />
      <BindForm project={props.project} />
    </Card>
  );
}
