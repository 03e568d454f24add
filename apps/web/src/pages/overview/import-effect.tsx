import { describeEffect, effectsToShow, grouped, type ImportEffect, signed } from '@bindery/schema';
import { For, Show } from 'solid-js';

function Details(props: { effect: ImportEffect }) {
  return (
    <details>
      <summary>{describeEffect(props.effect)}</summary>
      <ul>
        <For each={props.effect.gains.toSorted((a, b) => b.tokens - a.tokens)}>
          {({ key, tokens }) => (
            <li>
              {key} <span class="muted">{tokens ? `${grouped(tokens)} tokens` : ''}</span>
            </li>
          )}
        </For>
        <For each={props.effect.loses}>{({ key }) => <li>without {key}</li>}</For>
      </ul>
    </details>
  );
}

/** What an import changes for each harness. */
export function ImportEffectTable(props: { effects: readonly ImportEffect[] }) {
  return (
    <table class="effects" aria-label="What changes in this folder">
      <thead>
        <tr>
          <th>Harness</th>
          <th>Tokens, before and after</th>
          <th>What changes</th>
        </tr>
      </thead>
      <tbody>
        <For each={effectsToShow(props.effects)}>
          {(effect) => (
            <tr>
              <th scope="row">{effect.name}</th>
              <td>
                {grouped(effect.tokensBefore)} → {grouped(effect.tokensAfter)}{' '}
                <Show when={effect.tokensAfter !== effect.tokensBefore}>
                  <span class="muted">({signed(effect.tokensAfter - effect.tokensBefore)})</span>
                </Show>
              </td>
              <td>
                <Show when={effect.gains.length + effect.loses.length} fallback={describeEffect(effect)}>
                  <Details effect={effect} />
                </Show>
                <For each={effect.diagnostics}>{({ message }) => <p class="note warn">{message}</p>}</For>
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
