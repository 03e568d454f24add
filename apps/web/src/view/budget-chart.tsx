import { plural, type View } from '@bindery/schema';
import { Show } from 'solid-js';
import { Empty, Some } from '../components/basics';

const percent = (part: number, whole: number) => `${(100 * part) / Math.max(whole, 1)}%`;

export function BudgetChart(props: { budget: View['budget'] }) {
  const scale = () => Math.max(props.budget.total, props.budget.limit ?? 0);
  return (
    <div class="budget">
      <p>
        <b>About {plural(props.budget.total, 'token')}</b> in every request
        {props.budget.limit ? `, against a budget of ${props.budget.limit.toLocaleString('en')}` : ''}.{' '}
        <span class="muted">An estimate, without the harness's own prompt and tool definitions.</span>
      </p>
      <div
        class="meter"
        role="img"
        aria-label={`${props.budget.projected} tokens from Bindery and ${props.budget.native} from native files`}
      >
        <span class="fill item" style={{ width: percent(props.budget.projected, scale()) }} />
        <span class="fill native" style={{ width: percent(props.budget.native, scale()) }} />
        <Show when={props.budget.limit}>
          {(limit) => <span class="limit" style={{ left: percent(limit(), scale()) }} />}
        </Show>
      </div>
      <p class="row legend">
        <span class="fill item" /> From Bindery: {props.budget.projected.toLocaleString('en')}
        <span class="fill native" /> Native files: {props.budget.native.toLocaleString('en')}
      </p>
      <Show when={props.budget.parts.length} fallback={<Empty>Nothing is loaded.</Empty>}>
        <Some each={props.budget.parts} first={25}>
          {(part) => (
            <div class="part">
              <span title={part.name}>{part.name}</span>
              <span>
                <span
                  class={`fill ${part.origin}`}
                  style={{ width: percent(part.tokens, props.budget.parts[0]?.tokens ?? 1) }}
                />
              </span>
              <span>{part.tokens.toLocaleString('en')}</span>
            </div>
          )}
        </Some>
      </Show>
    </div>
  );
}
