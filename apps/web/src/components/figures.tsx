import { formatNumber, shortNumber, totalTokens, type Usage } from '@bindery/schema';
import { type JSX, Show } from 'solid-js';

/** One headline figure in a `<dl class="stats">`. */
export const Stat = (props: { label: string; detail?: string; children: JSX.Element }) => (
  <div>
    <dt>{props.label}</dt>
    <dd class="value">{props.children}</dd>
    <Show when={props.detail}>
      <dd class="muted">{props.detail}</dd>
    </Show>
  </div>
);

/** A table's cell for a figure. On a phone, which shows no column heads, `label` goes before it. */
export const FigureCell = (props: { label: string; children: string }) => (
  <td class="figure" classList={{ muted: props.children === 'unknown' }} data-label={props.label}>
    {props.children}
  </td>
);

export const tokensOrUnknown = (usage: Usage | null | undefined): string =>
  usage ? shortNumber(totalTokens(usage)) : 'unknown';

export const countOrUnknown = (count: number | null): string => (count === null ? 'unknown' : formatNumber(count));
