import { plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, v1 } from '../../api/client';
import { createAction, createLive, createQuery } from '../../api/live';
import { token } from '../../api/token';
import { shortPath } from '../../components/format';
import { Checkbox, Select } from '../../components/inputs';
import { Empty, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { announce } from '../../api/notice';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { HOST_IDS, HOSTS, namesOf, type SyncResult } from './hosts';
import { PlannedFiles } from './planned-files';
import { UndoDialog } from './undo-dialog';

export function SyncPage() {
  const [search, setSearch] = useUrlState<{ hosts: string; profile: string; personal: string }>();
  const profiles = createIds(() => 'profiles');
  const status = createQuery(v1.sync.$get, () => (token() ? { project: search.project } : undefined));
  const place = () => (status.pending ? undefined : status.value);
  const ticked = () => HOST_IDS.filter((id) => search.hosts?.split(',').includes(id));
  // As on the command line, naming no host means those that were synced here before.
  const hosts = () => (ticked().length ? ticked() : (place()?.hosts.map(({ id }) => id) ?? []));
  const request = () => ({
    hosts: hosts(),
    profile: search.profile,
    personal: search.personal ? search.personal === 'yes' : undefined,
    project: place()?.project ?? undefined,
    cwd: place()?.root,
  });
  const preview = createLive(
    () => (place() && hosts().length ? request() : undefined),
    (body, signal) => api(v1.sync.$post, { json: body, signal }),
  );
  const changesIn = (plan?: SyncResult) => plan?.files.filter(({ action }) => action !== 'keep').length ?? 0;
  const write = createAction(async (hash: string) => {
    const written = await api(v1.sync.$post, { json: { ...request(), write: true, hash } });
    announce(`Wrote ${plural(changesIn(written), 'file')} for ${namesOf(written.hosts)}.`);
    // The button is about to go.
    document.querySelector('main')?.focus({ preventScroll: true });
  });
  const [undoing, setUndoing] = createSignal<string>();
  const refused = () => preview.value?.files.filter(({ refusal }) => refusal).length ?? 0;
  const verdict = () => {
    if (!preview.value) return preview.problem ? 'There is no preview.' : 'Pick the hosts to write files for.';
    if (refused()) return `Nothing can be written, because of ${plural(refused(), 'file')}.`;
    const changes = changesIn(preview.value);
    return changes ? `${plural(changes, 'file')} would change.` : 'Everything is up to date.';
  };
  return (
    <>
      <Verdict
        title="Sync"
        detail={`For hosts that cannot be launched. It writes to ${shortPath(place()?.root ?? "your project's folder")}, and keeps a backup.`}
        actions={
          <>
            <Select
              inline
              label="Profile"
              value={search.profile ?? ''}
              options={[['', 'As last time'], ...profiles()]}
              onChange={(profile) => setSearch({ profile })}
            />
            <Select
              inline
              label="Persona and memory"
              value={search.personal ?? ''}
              options={[
                ['', 'As last time'],
                ['yes', 'Include'],
                ['no', 'Leave out'],
              ]}
              onChange={(personal) => setSearch({ personal })}
            />
            <WriteButton disabled={!place()?.restorable} onClick={() => setUndoing(place()?.root)}>
              Undo the last sync
            </WriteButton>
            <Show when={changesIn(preview.value) && !refused()}>
              <WriteButton
                class="primary"
                busy={write.busy()}
                disabled={preview.pending}
                onClick={() => preview.value && write.run(preview.value.hash)}
              >
                Write these files
              </WriteButton>
            </Show>
          </>
        }
      >
        {verdict()}
      </Verdict>
      <div class="row" role="group" aria-label="Hosts">
        <For each={HOST_IDS}>
          {(id) => (
            <Checkbox
              label={HOSTS[id]}
              value={ticked().includes(id)}
              onChange={(on) =>
                setSearch({ hosts: HOST_IDS.filter((one) => (one === id ? on : ticked().includes(one))).join() })
              }
            />
          )}
        </For>
      </div>
      <ProblemNote problem={write.problem() ?? status.problem} />
      <Show when={token()} fallback={<Locked what="Sync" />}>
        <Show when={place()?.hosts.length}>
          <p class="muted">
            Synced here before:{' '}
            {place()
              ?.hosts.map(({ id, profile }) => `${HOSTS[id]} (${profile})`)
              .join(', ')}
            . {ticked().length ? '' : 'With no host ticked, the preview is for those.'}
          </p>
        </Show>
        <Show when={hosts().length} fallback={<Empty>Nothing is written until you have seen the preview.</Empty>}>
          <Loaded live={preview}>{(plan) => <PlannedFiles plan={plan()} />}</Loaded>
        </Show>
      </Show>
      <Show when={undoing()}>{(root) => <UndoDialog root={root()} onClose={() => setUndoing(undefined)} />}</Show>
    </>
  );
}
