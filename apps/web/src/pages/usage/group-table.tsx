import { describeCost, formatNumber, shortNumber, totalTokens, type UsageGroup } from '@bindery/schema';
import { createMemo, Show } from 'solid-js';
import { FigureCell } from '../../components/figures';
import { LongTable } from '../../components/long-table';
import { ShareBar } from './share-bar';

const tokensOf = (count: number | undefined) => (count === undefined ? 'unknown' : shortNumber(count));

export function GroupTable(props: {
  groups: readonly UsageGroup[];
  heading: string;
  unnamed?: string;
  first?: number;
  isItemized?: boolean;
}) {
  const most = createMemo(() => Math.max(...props.groups.map(({ usage }) => totalTokens(usage))));
  const columns = () => [
    props.heading,
    'Sessions',
    ...(props.isItemized ? ['Input', 'Output', 'Cached'] : []),
    'Tokens',
    'Cost',
  ];
  return (
    <LongTable each={props.groups} first={props.first ?? 6} columns={columns()}>
      {(group) => (
        <>
          <th scope="row" classList={{ muted: group.name === null }}>
            {group.name ?? props.unnamed}
            <ShareBar part={totalTokens(group.usage)} whole={most()} />
          </th>
          <FigureCell label="Sessions">{formatNumber(group.sessions)}</FigureCell>
          <Show when={props.isItemized}>
            <FigureCell label="Input">{tokensOf(group.usage?.inputTokens)}</FigureCell>
            <FigureCell label="Output">{tokensOf(group.usage?.outputTokens)}</FigureCell>
            <FigureCell label="Cached">{tokensOf(group.usage?.cachedInputTokens)}</FigureCell>
          </Show>
          <FigureCell label="Tokens">{tokensOf(group.usage ? totalTokens(group.usage) : undefined)}</FigureCell>
          <FigureCell label="Cost">{describeCost(group.usage)}</FigureCell>
        </>
      )}
    </LongTable>
  );
}
