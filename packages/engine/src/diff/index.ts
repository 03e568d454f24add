import { type Change, type Diff, isSettingsRow, type NativeRow } from '@bindery/schema';
import { unique } from '../files/values';
import type { RecordedView } from './inputs';
import { type Comparison, whyChanged, whyOnlyHere } from './item-causes';
import { compareItem } from './item-values';
import { compareNative } from './native';
import { compareSettings } from './settings';
import { alignSides, isIncluded } from './sides';

export type { RecordedView, ViewInputs } from './inputs';
export { isHarnessRequested } from './settings';

function compareItems(sides: Comparison): Change[] {
  const { a, b } = sides;
  return unique([...a.items.keys(), ...b.items.keys()]).flatMap((key): Change[] => {
    const [before, after] = [a.items.get(key), b.items.get(key)];
    if (![before, after].some(isIncluded)) return [];
    const values = compareItem(sides, key);
    const row = {
      key,
      a: before ?? null,
      b: after ?? null,
      tokens: (after?.tokens ?? 0) - (before?.tokens ?? 0),
      values,
    };
    if (after && !isIncluded(before)) return [{ ...row, change: 'added', cause: whyOnlyHere(sides, after, b, a) }];
    if (before && !isIncluded(after)) return [{ ...row, change: 'removed', cause: whyOnlyHere(sides, before, a, b) }];
    return values.length ? [{ ...row, change: 'changed', cause: whyChanged(sides, key) }] : [];
  });
}

function countChanges(rows: readonly Pick<NativeRow, 'change'>[]) {
  const count = (change: Change['change']) => rows.filter((row) => row.change === change).length;
  return { added: count('added'), removed: count('removed'), changed: count('changed') };
}

/** Compares what two Views give the model, largest effect first. With their inputs, it also names each field that differs. */
export function diffViews(a: RecordedView, b: RecordedView): Omit<Diff, 'a' | 'b'> {
  const settings = compareSettings(a, b);
  const sides = { ...alignSides(a, b), settings };
  const changes = compareItems(sides).sort((one, other) => Math.abs(other.tokens) - Math.abs(one.tokens));
  const native = compareNative(sides);
  const counts = countChanges(changes);
  return {
    summary: {
      ...counts,
      unchanged: a.items.filter(isIncluded).length - counts.removed - counts.changed,
      tokens: b.budget.total - a.budget.total,
      native: countChanges(native.filter((row) => !isSettingsRow(row))),
    },
    settings,
    changes,
    native,
  };
}
