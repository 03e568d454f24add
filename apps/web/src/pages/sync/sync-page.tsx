import { plural } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { createIds } from '../../api/choices';
import { api, type Body, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { token } from '../../api/token';
import { Badge } from '../../components/badge';
import { Code } from '../../components/code';
import { shortPath } from '../../components/format';
import { Checkbox, Select } from '../../components/inputs';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded, ProblemNote } from '../../components/loaded';
import { Locked } from '../../components/locked';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Request = Body<typeof v1.sync.$post>;
type HostId = NonNullable<Request['hosts']>[number];

const HOSTS: Record<HostId, string> = {
  cursor: 'Cursor',
  windsurf: 'Windsurf',
  trae: 'Trae',
  catpaw: 'CatPaw',
  cline: 'Cline',
  copilot: 'Copilot in the editor',
  openclaw: 'OpenClaw',
};
const HOST_IDS = Object.keys(HOSTS) as HostId[];
const TONES = { create: 'added', update: 'changed', delete: 'removed', keep: 'same', refuse: 'error' };

export function SyncPage() {
  const [search, setSearch] = useUrlState<{ hosts: string; profile: string; personal: string }>();
  const profiles = createIds(() => 'profiles');
  const hosts = () => HOST_IDS.filter((id) => search.hosts?.split(',').includes(id));
  const request = (): Request => ({
    hosts: hosts(),
    profile: search.profile,
    personal: search.personal ? search.personal === 'yes' : undefined,
    project: search.project,
  });
  const preview = createLive(
    () => (token() && hosts().length ? request() : undefined),
    (body, signal) => api(v1.sync.$post, { json: body, signal }),
  );
  const act = createAction((body: Request) => api(v1.sync.$post, { json: { ...body, write: true } }));
  const pending = () => preview.value?.files.filter(({ action }) => action !== 'keep').length;
  const refused = () => preview.value?.files.filter(({ refusal }) => refusal) ?? [];
  const verdict = () => {
    if (!preview.value) return preview.problem ? 'There is no preview.' : 'Pick the hosts to write files for.';
    if (refused().length) return `Nothing can be written, because of ${plural(refused().length, 'file')}.`;
    return pending() ? `${plural(pending() ?? 0, 'file')} would change.` : 'Everything is up to date.';
  };
  // What is written must be the folder that was previewed.
  const previewed = (): Request => ({ ...request(), cwd: preview.value?.root });
  return (
    <>
      <Verdict
        title="Sync"
        detail="For hosts that cannot be launched. It writes to your project's folder, and keeps a backup."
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
            <WriteButton onClick={() => act.run({ ...previewed(), restore: true })}>Undo the last sync</WriteButton>
            <Show when={pending() && !refused().length}>
              <WriteButton class="primary" busy={act.busy()} onClick={() => act.run(previewed())}>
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
              value={hosts().includes(id)}
              onChange={(on) =>
                setSearch({ hosts: HOST_IDS.filter((one) => (one === id ? on : hosts().includes(one))).join() })
              }
            />
          )}
        </For>
      </div>
      <ProblemNote problem={act.problem()} />
      <Show when={token()} fallback={<Locked what="Sync" />}>
        <Show when={hosts().length} fallback={<Empty>Nothing is written until you have seen the preview.</Empty>}>
          <Loaded live={preview}>
            {(planned) => (
              <>
                <For each={planned().notes}>{(note) => <p class="note warn">{note}</p>}</For>
                <For each={[...refused(), ...planned().files.filter(({ refusal }) => !refusal)]}>
                  {(file) => (
                    <Card
                      title={shortPath(file.path, planned().root)}
                      aside={
                        <span>
                          <span class="muted">{file.git && 'git would pick this up'}</span>{' '}
                          <Badge is={TONES[file.action]}>{file.action}</Badge>
                        </span>
                      }
                    >
                      <Show when={file.refusal}>
                        <p class="error">Refused: {file.refusal}.</p>
                      </Show>
                      <Show when={file.diff}>
                        {(diff) => <Code label={`the change to ${file.path}`} text={diff()} />}
                      </Show>
                    </Card>
                  )}
                </For>
              </>
            )}
          </Loaded>
        </Show>
      </Show>
    </>
  );
}
