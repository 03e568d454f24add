import { type ImportRequest, plural } from '@bindery/schema';
import { createMemo, createSignal, For, Show } from 'solid-js';
import { api, replyOf, send, v1 } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Checkbox } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import { ImportEffects } from './import-effect';
import { ImportOffers } from './import-offers';
import { ImportOutcome, setOutcome } from './import-outcome';

const ABOUT =
  'SSH aliases, MCP servers, instruction files, skills and tasks. Bindery stores references, and changes none of your files.';

type Ticks = Readonly<Record<string, boolean>>;
const withTicks = (keys: readonly string[], on: boolean) => (before: Ticks) => ({
  ...before,
  ...Object.fromEntries(keys.map((key) => [key, on])),
});

const preview = (request: ImportRequest, signal: AbortSignal) =>
  api(v1.import.$post, { json: { ...request, dryRun: true }, signal });

export function ImportCard(props: { cwd: string; project: string | null }) {
  const [open, setOpen] = createSignal(false);
  const [picks, setPicks] = createSignal<Ticks>({});
  const [adoptions, setAdoptions] = createSignal<Ticks>({});
  const [all, setAll] = createSignal(false);

  const offered = createLive(() => (open() ? { cwd: props.cwd } : undefined), preview);
  const offers = createMemo(() => offered.value?.offers.filter(({ status }) => status === 'new') ?? []);
  const choice = createMemo(() => ({
    cwd: props.cwd,
    all: all(),
    pick: offers().flatMap(({ key, picked }) => ((picks()[key] ?? picked) ? key : [])),
    adopt: offers().flatMap(({ key }) => (adoptions()[key] ? key : [])),
  }));
  const chosen = createLive(() => (offers().length ? choice() : undefined), preview);

  function close(): void {
    setOpen(false);
    setPicks({});
    setAdoptions({});
  }
  const store = createAction(async (json: ImportRequest) => {
    const response = await send(v1.import.$post, { json });
    const { project, offers: answered, applied } = await replyOf<typeof v1.import.$post>(response);
    const change = response.headers.get('x-bindery-change');
    setOutcome({ project, change, applied, offers: answered.filter(({ picked }) => picked) });
    close();
  });
  const status = () => {
    if (offered.value && !offers().length) return 'There is nothing new to import.';
    return offers().length && !choice().pick.length
      ? `Nothing is picked, of ${plural(offers().length, 'offer')}.`
      : ABOUT;
  };
  return (
    <Card
      title="Import what you already have"
      aside={
        <div class="row">
          <Show when={offers().length}>
            <button onClick={close}>Close</button>
          </Show>
          <WriteButton
            class={offers().length ? 'primary' : ''}
            busy={offered.pending || store.busy()}
            disabled={offers().length > 0 && !choice().pick.length}
            onClick={() => (offers().length ? store.run(choice()) : setOpen(true))}
          >
            {offers().length ? `Import ${plural(choice().pick.length, 'reference')}` : 'Preview an import'}
          </WriteButton>
        </div>
      }
    >
      <p class="muted" role="status">
        {status()}
      </p>
      <ProblemNote problem={store.problem() ?? offered.problem ?? chosen.problem} />
      <For each={offered.value?.problems}>{(problem) => <p class="note warn">{problem}</p>}</For>
      <Show when={offers().length} fallback={<ImportOutcome project={props.project} />}>
        <ImportEffects effects={(chosen.value ?? offered.value)?.effect ?? []} />
        <Checkbox
          label="Give every harness every other's instructions"
          hint="and not only where it has none of its own"
          value={all()}
          onChange={setAll}
        />
        <ImportOffers
          offers={offers()}
          picked={choice().pick}
          adopted={choice().adopt}
          onPick={(keys, on) => setPicks(withTicks(keys, on))}
          onAdopt={(keys, on) => setAdoptions(withTicks(keys, on))}
        />
      </Show>
    </Card>
  );
}
