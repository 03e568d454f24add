import { Show } from 'solid-js';
import { createLive } from '../../api/live';
import { Diagnostics } from '../../components/findings';
import { shortPath } from '../../components/format';
import { Card, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { NativeMatrix } from '../../view/native-matrix';
import { Decisions } from './decisions';
import { FirstBinding } from './first-binding';
import { ImportCard } from './import-card';
import { ProjectOverview } from './project-overview';
import { checkReadiness, PROFILES_AT_FIRST, type Readiness } from './readiness';

function Welcome(props: { readiness: Readiness }) {
  return (
    <>
      <Verdict title="Overview" detail="Pick a project above, or make this folder one.">
        Nothing is bound in {shortPath(props.readiness.project.cwd)} yet.
      </Verdict>
      <Diagnostics each={props.readiness.problems} />
      <Decisions readiness={props.readiness} />
      <ImportCard cwd={props.readiness.project.cwd} project={null} />
      <Card title="What your harnesses already load here">
        <NativeMatrix />
      </Card>
      <FirstBinding view={props.readiness} />
    </>
  );
}

export function OverviewPage() {
  const [search, setSearch] = useUrlState<{ all: string }>();
  const readiness = createLive(
    () => ({ project: search.project, limit: search.all ? 1000 : PROFILES_AT_FIRST }),
    checkReadiness,
  );
  return (
    <Loaded live={readiness}>
      {(loaded) => (
        // Keyed, so that no preview or error of one project is left on another's page.
        <Show when={loaded().project.id} keyed fallback={<Welcome readiness={loaded()} />}>
          {(project) => (
            <ProjectOverview project={project} readiness={loaded()} onCheckAll={() => setSearch({ all: '1' })} />
          )}
        </Show>
      )}
    </Loaded>
  );
}
