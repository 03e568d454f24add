import { plural, type View } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createMemo, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive, createQuery } from '../../api/live';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { useLink, useUrlState } from '../../components/url';
import { NativeMatrix } from '../../view/native-matrix';
import { LaunchTable } from '../launches/launch-table';
import { Bindings } from './bindings';
import { Decisions } from './decisions';
import { FirstBinding } from './first-binding';
import { ImportCard } from './import-card';

const PROFILES_CHECKED = 6;

type Summary = Pick<View, 'project' | 'profile' | 'diagnostics'>;
const summaryOf = ({ project, profile, diagnostics }: View): Summary => ({ project, profile, diagnostics });

function ProjectOverview(props: { project: string; views: readonly Summary[] }) {
  const link = useLink();
  const launches = createQuery(v1.launches.$get, () => ({ project: props.project, limit: 8 }));
  const problems = createMemo(() => {
    const all = props.views.flatMap(({ diagnostics }) => diagnostics).filter(({ severity }) => severity !== 'info');
    return [...new Map(all.map((found) => [found.message, found])).values()].sort((a, b) =>
      a.severity.localeCompare(b.severity),
    );
  });
  return (
    <>
      <Verdict
        title="Overview"
        detail={`${shortPath(props.views[0]?.project.root ?? '')}, chosen since ${props.views[0]?.project.reason.message}. Checked for ${props.views.map(({ profile }) => profile.id).join(', ')}.`}
        actions={
          <A class="button primary" href={link('/launches', { new: '1' })}>
            Launch…
          </A>
        }
      >
        {problems().length
          ? `${plural(problems().length, 'thing needs', 'things need')} attention in ${props.project}.`
          : `${props.project} is ready to launch.`}
      </Verdict>
      <Show when={props.views[0]}>{(view) => <Decisions view={view()} />}</Show>
      <div class="columns">
        <Card title="Needs attention" aside={<A href={link('/freshness')}>All checks</A>}>
          <Show when={problems().length} fallback={<Empty>Nothing is missing, stale or in conflict.</Empty>}>
            <Diagnostics each={problems()} first={6} />
          </Show>
        </Card>
        <Bindings project={props.project} />
      </div>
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
      <ImportCard cwd={props.views[0]?.project.root ?? ''} />
    </>
  );
}

function Welcome(props: { view: Summary }) {
  return (
    <>
      <Verdict title="Overview" detail="Pick a project above, or make this folder one.">
        Nothing is bound in {shortPath(props.view.project.cwd)} yet.
      </Verdict>
      <Diagnostics each={props.view.diagnostics.filter(({ severity }) => severity !== 'info')} />
      <Decisions view={props.view} />
      <ImportCard cwd={props.view.project.cwd} />
      <Card title="What your harnesses already load here">
        <NativeMatrix />
      </Card>
      <FirstBinding view={props.view} />
    </>
  );
}

export function OverviewPage() {
  const [search] = useUrlState();
  const views = createLive(
    () => ({ project: search.project }),
    async (query, signal) => {
      const { items } = await api(v1.profiles.$get, { query: { limit: PROFILES_CHECKED }, signal });
      return Promise.all(
        items.map(({ id }) => api(v1.explain.$get, { query: { ...query, profile: id }, signal }).then(summaryOf)),
      );
    },
  );
  return (
    <Loaded live={views}>
      {(loaded) => (
        <Show
          when={loaded()[0]?.project.id}
          fallback={<Show when={loaded()[0]}>{(view) => <Welcome view={view()} />}</Show>}
        >
          {(project) => <ProjectOverview project={project()} views={loaded()} />}
        </Show>
      )}
    </Loaded>
  );
}
