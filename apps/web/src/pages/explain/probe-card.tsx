import {
  describeBalance,
  type Probe,
  type ProbeCheck,
  type ProbeRequest,
  type RequestBalance,
  type View,
} from '@bindery/schema';
import { createMemo, createSignal, For, Match, Show, Switch } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { Badge } from '../../components/badge';
import { shortPath } from '../../components/format';
import { Checkbox } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { WriteButton } from '../../components/write-button';
import { placeOf } from '../../view/place';
import { signatureOf } from './probed';

const ORDER = { differs: 0, unchecked: 1, agrees: 2 };
const checksOf = ({ items, native }: Probe) =>
  [...items, ...native].sort((a, b) => ORDER[a.verdict] - ORDER[b.verdict]);
const noteOn = ({ verdict, predicted, observed, note }: ProbeCheck) =>
  (verdict === 'differs' ? `predicted ${predicted}, but ${observed}` : (note ?? observed)).replaceAll(
    'not-sent',
    'not sent',
  );

function Balance(props: { request: RequestBalance }) {
  return (
    <>
      <p>{describeBalance(props.request)}</p>
      <Some each={props.request.parts} first={5}>
        {({ source, tokens }) => (
          <div class="line">
            <b>{tokens.toLocaleString('en')}</b> {source.replace(/\/.*/, (path) => shortPath(path))}
          </div>
        )}
      </Some>
      <For each={props.request.unexplained}>{(line) => <div class="line muted">Unexplained: {line}</div>}</For>
    </>
  );
}

export function ProbeCard(props: { view: View; disabled: boolean }) {
  const [answer, setAnswer] = createSignal<{ result: Probe; signature: string }>();
  const [full, setFull] = createSignal(false);
  const probe = createAction(async (view: View, options: Pick<ProbeRequest, 'full' | 'dryRun'>) => {
    const signature = signatureOf(view);
    const json = { ...placeOf(view), profile: view.profile.id, harness: view.harness.id, ...options };
    const result = await api(v1.probe.$post, { json });
    setAnswer(options.full === full() ? { result, signature } : undefined);
  });
  // A result for another View would mislead. The harness's version is unknown until something has run it.
  const current = createMemo(() => {
    const { result, signature } = answer() ?? {};
    const { digest, harness } = props.view;
    const isSame = result?.digest === digest && signature === signatureOf(props.view);
    return isSame && (result.harnessVersion ?? harness.version) === (harness.version ?? result.harnessVersion)
      ? result
      : undefined;
  });
  const count = (verdict: ProbeCheck['verdict'], result: Probe) =>
    checksOf(result).filter((check) => check.verdict === verdict).length;
  const confirming = () => current()?.agrees === null;
  const nextStep = () => (confirming() ? 'Run the probe' : 'Probe…');
  return (
    <Card
      title="Probe"
      aside={
        <WriteButton
          class={confirming() ? 'primary' : ''}
          busy={probe.busy()}
          disabled={props.disabled}
          onClick={() => probe.run(props.view, { full: full(), dryRun: !confirming() })}
        >
          {probe.busy() ? 'Probing…' : nextStep()}
        </WriteButton>
      }
    >
      <Checkbox
        label="Also run my hooks and MCP servers, and keep their sizes"
        value={full()}
        onChange={(value) => {
          setFull(value);
          // The side effects on show are those of the other kind of probe.
          setAnswer(undefined);
        }}
      />
      <div aria-live="polite">
        <Switch
          fallback={
            <p class="muted">
              {answer() && 'What the model gets has changed since the last probe. '}
              Check this page against the real harness. Its request goes to a sink on this machine, so no tokens are
              spent.
            </p>
          }
        >
          <Match when={confirming()}>
            <p>What still happens:</p>
            <ul>
              <For each={current()?.sideEffects}>{(effect) => <li>{effect}</li>}</For>
            </ul>
          </Match>
          <Match when={current()}>
            {(result) => (
              <>
                <p>
                  <b>
                    {result().agrees ? 'The request agrees with this page.' : 'The request differs from this page.'}
                  </b>{' '}
                  {count('agrees', result())} agree, {count('differs', result())} differ, {count('unchecked', result())}{' '}
                  unchecked.
                </p>
                <Show when={result().request}>{(request) => <Balance request={request()} />}</Show>
                <For each={result().notices}>
                  {(notice) => (
                    <p>
                      {notice.message} {notice.fix}
                    </p>
                  )}
                </For>
                <Some each={checksOf(result())} first={5}>
                  {(check) => (
                    <div class="line">
                      <Badge is={check.verdict} /> {shortPath(check.subject)} <span class="muted">{noteOn(check)}</span>
                    </div>
                  )}
                </Some>
              </>
            )}
          </Match>
        </Switch>
      </div>
      <ProblemNote problem={probe.problem()} />
    </Card>
  );
}
