import { describeEffect, effectsToShow, formatNumber, type ImportEffect, plural, signed } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { Some } from '../../components/some';

const FIRST_SHOWN = 10;

function Effect(props: { effect: ImportEffect }) {
  const change = () => props.effect.tokensAfter - props.effect.tokensBefore;
  return (
    <details class="fold">
      <summary>
        <b>{props.effect.name}</b> {formatNumber(props.effect.tokensBefore)} → {formatNumber(props.effect.tokensAfter)}{' '}
        tokens
        {change() ? ` (${signed(change())})` : ''}: {describeEffect(props.effect)}
        <Show when={props.effect.diagnostics.length}>{(count) => <b>; {plural(count(), 'warning')}</b>}</Show>
      </summary>
      <Some each={props.effect.diagnostics} first={3}>
        {(found) => <p class="note warn">{found.message}</p>}
      </Some>
      <Some each={props.effect.gains.toSorted((a, b) => b.tokens - a.tokens)} first={FIRST_SHOWN}>
        {(gain) => (
          <p>
            {gain.key} <span class="muted">{gain.tokens ? plural(gain.tokens, 'token') : ''}</span>
          </p>
        )}
      </Some>
      <For each={props.effect.loses}>{(lost) => <p>without {lost.key}</p>}</For>
    </details>
  );
}

/** What an import changes for each harness. */
export function ImportEffects(props: { effects: readonly ImportEffect[] }) {
  return (
    <section aria-label="What changes in this folder">
      <h3>What changes in this folder</h3>
      <For each={effectsToShow(props.effects)}>{(effect) => <Effect effect={effect} />}</For>
    </section>
  );
}
