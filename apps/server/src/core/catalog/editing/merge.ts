// Puts an edit that began at `base` on top of what others have made of the entry since.
import { dig } from '@bindery/engine';
import {
  fieldDifferencesOverlap,
  type EntryFields,
  findFieldDifferences,
  isSameValue,
  fieldValueAfterUndo,
  withFieldValue,
} from '../history/fields';

export interface EditMergeResult {
  readonly merged: EntryFields;
  /** The fields that both sides changed, each in its own way. */
  readonly clashes: readonly (readonly string[])[];
}

export function mergeConcurrentEdit(base: EntryFields, edited: EntryFields, current: EntryFields): EditMergeResult {
  // Taken backwards, so that reverting one of these differences makes the edit.
  const own = findFieldDifferences(edited, base);
  const others = findFieldDifferences(base, current);
  const clashes = own.flatMap((difference) =>
    others
      .filter((other) => fieldDifferencesOverlap(difference, other) && !(difference.members && other.members))
      .map((other) => (other.path.length < difference.path.length ? other.path : difference.path))
      .filter((path) => !isSameValue(dig(edited, ...path), dig(current, ...path))),
  );
  const merged = own.reduce(
    (entry, difference) =>
      withFieldValue(entry, difference.path, fieldValueAfterUndo(difference, dig(entry, ...difference.path)), edited),
    current,
  );
  return { merged, clashes };
}
