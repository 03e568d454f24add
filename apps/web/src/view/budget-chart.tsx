import { formatNumber, plural, splitKey, type View } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { api, v1 } from '../api/client';
import { createAction } from '../api/live';
import { Empty } from '../components/layout';
import { ProblemNote } from '../components/loaded';
import { Some } from '../components/some';
import { WriteButton } from '../components/write-button';

const percent = (part: number, whole: number) => `${(100 * part) / Math.max(whole, 1)}%`;

export function BudgetChart(props: { budget: View['budget']; cwd: string }) {
  const measure = createAction((key: string, cwd: string) =>
    api(v1.tools[':id'].measure.$post, { param: { id: splitKey(key).id }, query: { cwd } }),
  );
  const scale = () => Math.max(props.budget.total, props.budget.limit ?? 0);
  return (
    <div class="budget">
      <p>
        <b>About {plural(props.budget.total, 'token')}</b> in every request
        {props.budget.limit ? `, against a budget of ${formatNumber(props.budget.limit)}` : ''}.{' '}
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
        <span class="fill item" /> From Bindery: {formatNumber(props.budget.projected)}
        <span class="fill native" /> Native files: {formatNumber(props.budget.native)}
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
              <span>{formatNumber(part.tokens)}</span>
            </div>
          )}
        </Some>
      </Show>
      <Show when={props.budget.servers.length}>
        <h3>MCP tool definitions</h3>
        <p class="muted">
          Not in the total, since a harness may load them only when needed. Measuring starts the server.
        </p>
      </Show>
      <For each={props.budget.servers}>
        {(server) => (
          <div class="row spread">
            <span class="grow">{server.key}</span>
            <span>
              {server.measured
                ? `${plural(server.measured.tools.length, 'tool')}, ${plural(server.measured.tokens, 'token')}`
                : 'not measured'}
            </span>
            <WriteButton
              class="small"
              label={`Measure ${server.key}`}
              busy={measure.busy()}
              onClick={() => measure.run(server.key, props.cwd)}
            >
              Measure
            </WriteButton>
          </div>
        )}
      </For>
      <ProblemNote problem={measure.problem()} />
    </div>
  );
}
