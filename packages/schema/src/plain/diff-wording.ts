// How the terminal and the dashboard describe a diff.
import type { Diff, NativeRow, ValueChange } from '../diff';
import { isPlainSettings } from './native-names';
import { formatNumber, plural, signed } from './wording';

/** As in "2 added, 1 removed, 0 changed, +140 tokens". It counts Bindery's items and what the harness loads alike. */
export function describeDiff({ summary, settings }: Diff): string {
  const counts = (['added', 'removed', 'changed'] as const).map(
    (change) => `${formatNumber(summary[change] + (summary.native?.[change] ?? 0))} ${change}`,
  );
  const differing = settings.length ? [plural(settings.length, 'setting differs', 'settings differ')] : [];
  return [...counts, ...differing, `${signed(summary.tokens)} tokens`].join(', ');
}

/** A settings file that adds no text on either side. */
export const isSettingsRow = ({ a, b }: Pick<NativeRow, 'a' | 'b'>): boolean =>
  [a, b].every((file) => !file || isPlainSettings(file));

/** Counts what a diff does not list. */
export function describeUnlisted({ summary, native }: Diff): string {
  const alike = native.filter((row) => row.change === 'same' && !isSettingsRow(row)).length;
  const settings = native.filter(isSettingsRow).length;
  const uncompared = settings ? ` Not compared: ${plural(settings, 'settings file')}, with no text for the model.` : '';
  return `${plural(summary.unchanged, 'item')} and ${plural(alike, 'native file')} unchanged.${uncompared}`;
}

/** Whether two values are best compared line by line. */
export const hasLines = ({ a, b }: Pick<ValueChange, 'a' | 'b'>): boolean => `${a}${b}`.includes('\n');
