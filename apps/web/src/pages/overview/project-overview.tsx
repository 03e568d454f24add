import { formatNumber, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive, createQuery, readAllPages } from '../../api/live';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Empty, Verdict } from '../../components/layout';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { OverlayRow } from '../explain/overlay-row';
import { LaunchTable } from '../launches/launch-table';
import { Bindings } from './bindings';
import { Decisions } from './decisions';
import { ImportCard } from './import-card';
import type { Readiness } from './readiness';

const NAMED_PROFILES = 8;

function verdictOn({ project, problems, checked, unchecked }: Readiness): string {
  if (problems.length) return `${plural(problems.length, 'thing needs', 'things need')} attention in ${project.id}.`;
  return unchecked
    ? `${project.id} is ready to launch with ${checked.length} of its ${formatNumber(checked.length + unchecked)} Profiles.`
    : `${project.id} is ready to launch.`;
}

function detailOn({ project, checked }: Readiness): string {
  const profiles = checked.length > NAMED_PROFILES ? plural(checked.length, 'Profile') : checked.join(', ');
  return `${shortPath(project.root)}, chosen since ${project.reason.message}. Checked for ${profiles}.`;
}

export function ProjectOverview(props: { project: string; readiness: Readiness; onCheckAll: () => void }) {
  const link = useLink();
  const launches = createQuery(v1.launches.$get, () => ({ project: props.project, limit: 8 }));
  const overlays = createLive(
    () => props.project,
    (project, signal) => readAllPages((page) => api(v1.overlays.$get, { query: { ...page, project }, signal })),
  );
  return (
    <>
      <Verdict
        title="Overview"
        detail={detailOn(props.readiness)}
        actions={
          <A class="button primary" href={link('/launches', { new: '1' })}>
            Launch…
          </A>
        }
      >
        {verdictOn(props.readiness)}
      </Verdict>
      <Show when={props.readiness.unchecked}>
        {(count) => (
          <p class="note warn">
            {plural(count(), 'more Profile was', 'more Profiles were')} not checked.{' '}
            <button class="small" onClick={() => props.onCheckAll()}>
              Check them too
            </button>
          </p>
        )}
      </Show>
      <Decisions readiness={props.readiness} />
      <div class="columns">
        <Card title="Needs attention" aside={<A href={link('/freshness')}>All checks</A>}>
          <Show
            when={props.readiness.problems.length}
            fallback={<Empty>Nothing is missing, stale or in conflict.</Empty>}
          >
            <Diagnostics each={props.readiness.problems} first={6} />
          </Show>
        </Card>
        <Bindings project={props.project} overlays={overlays.value ?? []} />
      </div>
      <Show when={overlays.value?.length}>
        <Card title="Session overlays in force" aside={<A href={link('/explain')}>Add one</A>}>
          <Some each={overlays.value ?? []} first={5}>
            {(overlay) => <OverlayRow overlay={overlay} />}
          </Some>
        </Card>
      </Show>
      <Card title="Recent launches" aside={<A href={link('/launches')}>All launches</A>}>
        <Show
          when={launches.value?.items.length}
          fallback={
            <Empty>
              None yet. Try <code>bindery run coder</code> in the project's folder.
            </Empty>
          }
        >
          <LaunchTable launches={launches.value?.items ?? []} />
        </Show>
      </Card>
      <ImportCard cwd={props.readiness.project.root} project={props.project} />
    </>
  );
}
