import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { createHarnesses } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { token } from '../../api/token';
import { shortPath } from '../../components/format';
import { Select } from '../../components/inputs';
import { Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { useLink, useUrlState } from '../../components/url';
import { ProfilePicker } from '../../components/viewer';
import { NativeMatrix } from '../../view/native-matrix';
import { sizeOf, ViewTabs } from '../../view/view-tabs';
import { Overlays } from './overlays';
import { ProbeCard } from './probe-card';

export function ExplainPage() {
  const [search, setSearch] = useUrlState<{ profile: string; harness: string; task: string }>();
  const link = useLink();
  const harnesses = createHarnesses();
  const question = () => ({
    profile: search.profile,
    project: search.project,
    harness: search.harness,
    task: token() ? search.task : undefined,
  });
  const view = createLive(question, (query, signal) =>
    api(v1.explain.$get, { query: { ...query, content: Boolean(token()) }, signal }),
  );
  return (
    <>
      <Verdict
        title="Explain"
        detail={
          view.value &&
          `In ${view.value.project.id ?? shortPath(view.value.project.cwd)}, since ${view.value.project.reason.message}.${question().task ? ` As for a launch with the task ${search.task}.` : ''} Digest ${view.value.digest.slice(0, 15)}.`
        }
        actions={
          <>
            <ProfilePicker />
            <Select
              inline
              label="Harness"
              value={search.harness ?? ''}
              options={[['', "The Profile's"], ...harnesses()]}
              onChange={(harness) => setSearch({ harness })}
            />
            <A
              class="button"
              href={link('/launches', { new: '1', use: search.profile, on: search.harness, task: search.task })}
            >
              Launch…
            </A>
          </>
        }
      >
        <Show when={view.value} fallback="Explain">
          {(loaded) => <>{`${loaded().profile.id} on ${loaded().harness.name} gets ${sizeOf(loaded())}.`}</>}
        </Show>
      </Verdict>
      <Loaded live={view}>
        {(loaded) => (
          <>
            <ViewTabs
              isCurrent
              view={loaded()}
              native={<NativeMatrix profile={search.profile} project={search.project} />}
            />
            <div class="columns">
              <Show when={loaded().project.id} keyed>
                {(project) => <Overlays project={project} disabled={view.pending} />}
              </Show>
              <Show
                when={!question().task && [loaded().project.id, loaded().profile.id, loaded().harness.id].join()}
                keyed
              >
                <ProbeCard view={loaded()} disabled={view.pending} />
              </Show>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
