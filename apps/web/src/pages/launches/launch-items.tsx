import { formatNumber, type Launch, type LaunchItem, plural } from '@bindery/schema';
import { createMemo, Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createLive } from '../../api/live';
import { Badge } from '../../components/badge';
import { countOrUnknown, FigureCell } from '../../components/figures';
import { ItemName } from '../../components/item-name';
import { LongTable } from '../../components/long-table';
import { Loaded } from '../../components/loaded';

const differs = ({ predicted, delivered, builtIn }: LaunchItem) =>
  !builtIn && delivered !== null && predicted !== delivered;

const byInterest = (a: LaunchItem, b: LaunchItem) =>
  Number(differs(b)) - Number(differs(a)) || (b.uses ?? 0) - (a.uses ?? 0) || (b.tokens ?? 0) - (a.tokens ?? 0);

function yesOrNo(answer: boolean | null): string {
  if (answer === null) return 'unknown';
  return answer ? 'yes' : 'no';
}

function describeUses({ kind, uses }: LaunchItem): string {
  if (uses !== null) return uses ? plural(uses, 'time') : 'no';
  return kind === 'text' || kind === 'instructions' ? 'leaves no trace' : 'unknown';
}

function summarize(items: readonly LaunchItem[]): string {
  if (!items.length) return 'The View lists nothing for this launch.';
  const unknown = items.filter(({ delivered }) => delivered === null).length;
  if (unknown === items.length) return 'No transcript says what arrived, so only the prediction is known.';
  const differing = items.filter(differs).length;
  return [
    `${formatNumber(items.length - differing - unknown)} of ${plural(items.length, 'item')} arrived as predicted.`,
    differing && `${plural(differing, 'differs', 'differ')}.`,
    unknown && `The transcript does not tell of ${formatNumber(unknown)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const ItemTable = (props: { items: readonly LaunchItem[]; project: string | null }) => (
  <LongTable
    each={props.items}
    first={16}
    columns={['Item', 'Predicted', 'Delivered', 'Used', 'Tokens']}
    class="compared"
  >
    {(item) => (
      <>
        <th scope="row">
          <ItemName item={item} project={props.project} />{' '}
          <Show when={differs(item)}>
            <Badge is="differs">{item.predicted ? 'did not arrive' : 'not predicted'}</Badge>
          </Show>
        </th>
        <FigureCell label="Predicted">{yesOrNo(item.predicted)}</FigureCell>
        <FigureCell label="Delivered">{yesOrNo(item.delivered)}</FigureCell>
        <td class="figure" classList={{ muted: !item.uses }} data-label="Used">
          {describeUses(item)}
        </td>
        <FigureCell label="Tokens">{countOrUnknown(item.tokens)}</FigureCell>
      </>
    )}
  </LongTable>
);

export function LaunchItems(props: { launch: Launch }) {
  const page = createLive(
    // The status is part of the question, so that the last answer is one from after the end.
    () => ({ id: props.launch.id, status: props.launch.status }),
    ({ id }, signal) => api(v1.launches[':id'].items.$get, { param: { id }, signal }),
    () => props.launch.status === 'running',
  );
  const sorted = createMemo(() => [...(page.value?.items ?? [])].sort(byInterest));
  const listed = createMemo(() => sorted().filter(({ builtIn }) => !builtIn));
  const builtIn = createMemo(() => sorted().filter((item) => item.builtIn));
  const usedBuiltIn = () => builtIn().filter(({ uses }) => uses).length;
  return (
    <Loaded live={page}>
      {() => (
        <>
          <p>{summarize(listed())}</p>
          <ItemTable items={listed()} project={props.launch.project} />
          <Show when={builtIn().length}>
            <details class="fold">
              <summary>
                {plural(builtIn().length, 'item comes', 'items come')} with the harness
                {usedBuiltIn() ? `, ${formatNumber(usedBuiltIn())} of them used` : ''}
              </summary>
              <ItemTable items={builtIn()} project={props.launch.project} />
            </details>
          </Show>
        </>
      )}
    </Loaded>
  );
}
