import type { Diff } from '../diff';
import { formatNumber, signed } from './wording';

/** As in "2 added, 1 removed, 0 changed, +140 tokens". It counts Bindery's items and what the harness loads alike. */
export function describeDiff({ summary }: Diff): string {
  const counts = (['added', 'removed', 'changed'] as const).map(
    (change) => `${formatNumber(summary[change] + (summary.native?.[change] ?? 0))} ${change}`,
  );
  return `${counts.join(', ')}, ${signed(summary.tokens)} tokens`;
}
