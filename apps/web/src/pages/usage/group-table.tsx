import { describeCost, formatNumber, shortNumber, totalTokens, type UsageGroup } from '@bindery/schema';
import { createMemo, Show } from 'solid-js';
import { FigureCell } from '../../components/figures';
import { LongTable } from '../../components/long-table';
import { ShareBar } from './share-bar';

/** A group has no tokens only if none of its transcripts counts them. */
const tokensOf = (group: UsageGroup, count: number) => (totalTokens(group) ? shortNumber(count) : 'unknown');

export function GroupTable(props: {
  groups: readonly UsageGroup[];
  heading: string;
  unnamed?: string;
  first?: number;
  isItemized?: boolean;
}) {
  const most = createMemo(() => Math.max(...props.groups.map(totalTokens)));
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
            <ShareBar part={totalTokens(group)} whole={most()} />
          </th>
          <FigureCell label="Sessions">{formatNumber(group.sessions)}</FigureCell>
          <Show when={props.isItemized}>
            <FigureCell label="Input">{tokensOf(group, group.inputTokens)}</FigureCell>
            <FigureCell label="Output">{tokensOf(group, group.outputTokens)}</FigureCell>
            <FigureCell label="Cached">{tokensOf(group, group.cachedInputTokens)}</FigureCell>
          </Show>
          <FigureCell label="Tokens">{tokensOf(group, totalTokens(group))}</FigureCell>
          <FigureCell label="Cost">{describeCost(group)}</FigureCell>
        </>
      )}
    </LongTable>
  );
}
