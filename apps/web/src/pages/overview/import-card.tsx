import { type ImportRequest, type ImportResult, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createSignal, For, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { Checkbox } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import { ImportEffects } from './import-effect';
import { ImportOffers } from './import-offers';

/** Outlives the card, since a first import replaces the whole page. */
const [imported, setImported] = createSignal<{ cwd: string; offers: ImportResult['offers'] }>();

export function ImportCard(props: { cwd: string }) {
  const [result, setResult] = createSignal<ImportResult>();
  const [pick, setPick] = createSignal<string[]>([]);
  const [adopt, setAdopt] = createSignal<string[]>([]);
  const [all, setAll] = createSignal(false);
  const [effects, setEffects] = createSignal<ImportResult['effect']>([]);
  const choice = () => ({ cwd: props.cwd, pick: pick(), adopt: adopt(), all: all() });
  const ask = createAction(async (body: ImportRequest) => {
    const { offers, effect } = setResult(await api(v1.import.$post, { json: body }));
    setPick(offers.filter(({ picked }) => picked).map(({ key }) => key));
    setEffects(effect);
    if (!body.dryRun) setImported({ cwd: body.cwd ?? '', offers: offers.filter(({ picked }) => picked) });
  });
  // A tick that comes while an answer is awaited is asked about next.
  const previewChoice = createAction(async () => {
    for (let asked = ''; asked !== JSON.stringify(choice());) {
      asked = JSON.stringify(choice());
      const { effect } = await api(v1.import.$post, { json: { ...choice(), dryRun: true } });
      if (choosing()) setEffects(effect);
    }
  });
  const choose = (set: typeof setPick, keys: readonly string[], on: boolean) => {
    set((before) => [...before.filter((key) => !keys.includes(key)), ...(on ? keys : [])]);
    previewChoice.run();
  };
  const offers = () => result()?.offers.filter(({ status }) => status === 'new') ?? [];
  const choosing = () => result()?.applied.dryRun && offers().length > 0;
  const status = () =>
    result() && !offers().length
      ? 'There is nothing new to import.'
      : 'SSH aliases, MCP servers, instruction files, skills and tasks. Bindery stores references, and changes none of your files.';
  return (
    <Card
      title="Import what you already have"
      aside={
        <WriteButton
          class={choosing() ? 'primary' : ''}
          busy={ask.busy()}
          onClick={() => ask.run(choosing() ? choice() : { cwd: props.cwd, dryRun: true })}
        >
          {choosing() ? `Import ${plural(pick().length, 'reference')}` : 'Preview an import'}
        </WriteButton>
      }
    >
      <p class="muted" role="status">
        {status()}
      </p>
      <Show when={imported()?.cwd.startsWith(props.cwd) && !choosing() && imported()}>
        {(last) => (
          <>
            <p class="note" role="status">
              Imported {plural(last().offers.length, 'reference')}. <A href="/history">History</A> can undo it.
            </p>
            <For each={last().offers.filter(({ note }) => note)}>
              {({ key, note }) => (
                <p>
                  <b>{key}</b> {note}
                </p>
              )}
            </For>
          </>
        )}
      </Show>
      <For each={result()?.problems}>{(problem) => <p class="note warn">{problem}</p>}</For>
      <Show when={choosing()}>
        <ImportEffects effects={effects()} />
        <Checkbox
          label="Give every harness every other's instructions"
          hint="and not only where it has none of its own"
          value={all()}
          onChange={(on) => {
            setAll(on);
            previewChoice.run();
          }}
        />
        <ImportOffers
          offers={offers()}
          picked={pick()}
          adopted={adopt()}
          onPick={(keys, on) => choose(setPick, keys, on)}
          onAdopt={(keys, on) => choose(setAdopt, keys, on)}
        />
      </Show>
      <ProblemNote problem={ask.problem() ?? previewChoice.problem()} />
    </Card>
  );
}
