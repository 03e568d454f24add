import { type ImportRequest, type ImportResult, plural } from '@bindery/schema';
import { createSignal, For, Show } from 'solid-js';
import { api } from '../../api/client';
import { createAction } from '../../api/live';
import { Checkbox, WriteButton } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { ImportEffectTable } from './import-effect';

const toggled = (keys: readonly string[], key: string, on: boolean) =>
  on ? [...keys, key] : keys.filter((other) => other !== key);

export function ImportCard(props: { cwd: string }) {
  const [result, setResult] = createSignal<ImportResult>();
  const [pick, setPick] = createSignal<string[]>([]);
  const [adopt, setAdopt] = createSignal<string[]>([]);
  const [all, setAll] = createSignal(false);
  const [effects, setEffects] = createSignal<ImportResult['effect']>([]);
  const choice = () => ({ cwd: props.cwd, pick: pick(), adopt: adopt(), all: all() });
  const ask = createAction(async (body: ImportRequest) => {
    const { offers, effect } = setResult(await api('POST /v1/import', { body }));
    setPick(offers.filter(({ picked }) => picked).map(({ key }) => key));
    setEffects(effect);
  });
  // A tick that comes while an answer is awaited is asked about next.
  const previewChoice = createAction(async () => {
    for (let asked = ''; asked !== JSON.stringify(choice());) {
      asked = JSON.stringify(choice());
      const { effect } = await api('POST /v1/import', { body: { ...choice(), dryRun: true } });
      if (choosing()) setEffects(effect);
    }
  });
  const choose = (set: typeof setPick, key: string, on: boolean) => {
    set((keys) => toggled(keys, key, on));
    previewChoice.run();
  };
  const offers = () =>
    result()?.offers.filter(({ status, picked }) => status === 'new' && (result()?.applied.dryRun || picked)) ?? [];
  const choosing = () => result()?.applied.dryRun && offers().length > 0;
  const status = () => {
    if (!result() || choosing())
      return 'SSH aliases, MCP servers, instruction files, skills and tasks. Bindery stores references, and changes none of your files.';
    return offers().length ? `Imported ${plural(offers().length, 'reference')}.` : 'There is nothing new to import.';
  };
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
      <Show when={offers().length}>
        <ImportEffectTable effects={effects()} />
      </Show>
      <Show when={choosing()}>
        <Checkbox
          label="Give every harness every other's instructions"
          hint="and not only where it has none of its own"
          value={all()}
          onChange={(on) => {
            setAll(on);
            previewChoice.run();
          }}
        />
      </Show>
      <For each={offers()}>
        {(offer) => (
          <div class="row">
            <Show when={choosing()} fallback={offer.note && <b>{offer.key}</b>}>
              <Checkbox
                label={offer.key}
                hint={`for ${offer.scope}, from ${offer.source}`}
                value={pick().includes(offer.key)}
                onChange={(on) => choose(setPick, offer.key, on)}
              />
              <Show when={offer.adoptable}>
                <Checkbox
                  label="copy its definition"
                  value={adopt().includes(offer.key)}
                  onChange={(on) => choose(setAdopt, offer.key, on)}
                />
              </Show>
            </Show>
            {offer.note}
          </div>
        )}
      </For>
      <For each={result()?.problems}>{(problem) => <p class="note warn">{problem}</p>}</For>
      <ProblemNote problem={ask.problem() ?? previewChoice.problem()} />
    </Card>
  );
}
