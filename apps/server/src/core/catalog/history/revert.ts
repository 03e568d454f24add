// Takes one entry's part of a change back, on top of what later changes made of it.
import { dig } from '@bindery/engine';
import { ENTRY_SCHEMAS, fieldName, type List } from '@bindery/schema';
import type { HistoryEntryRow } from '../../../db/changed-entries';
import {
  fieldDifferencesOverlap,
  type EntryFields,
  findFieldDifferences,
  isSameValue,
  fieldValueAfterUndo,
  withFieldValue,
} from './fields';
import type { UndoObstacle } from './obstacles';

/** Creating or deleting an entry is one difference, which overlaps every other. */
const differencesOf = ({ before, after }: HistoryEntryRow) => findFieldDifferences(before, after);

/** The later writes that the undo of `entry` would overwrite. */
export function laterWritesOverwrittenByUndo(
  entry: HistoryEntryRow,
  later: readonly HistoryEntryRow[],
): UndoObstacle[] {
  const own = later.length ? differencesOf(entry) : [];
  return later.flatMap((write) => {
    const clash = differencesOf(write).find((difference) =>
      own.some((other) => fieldDifferencesOverlap(difference, other)),
    );
    if (!clash) return [];
    const what = clash.path.length ? `${fieldName(clash.path)} of ${entry.key}` : entry.key;
    const effect = write.after ? `overwrite a newer value for ${what}` : `need ${entry.key}, which has been deleted`;
    return { change: write.change, effect };
  });
}

/** The entry as the undo leaves it, where null deletes it. `later` overlaps nothing that the change wrote. */
export function entryAfterUndo(
  list: List,
  entry: HistoryEntryRow,
  current: EntryFields | null,
  later: readonly HistoryEntryRow[],
): { value: EntryFields | null } | UndoObstacle {
  const { key, before, after } = entry;
  if (entry.redacted)
    return {
      effect: `need a secret that ${key} held, and the history keeps none`,
      fix: `Write the entry again with a reference in its place: "bindery history ${entry.change}" has its other values.`,
    };
  if (isSameValue(current, after)) return { value: before };

  if (!before || !after || !current || !later.length)
    return { effect: `overwrite ${key}, which was changed without a record in the history` };
  const value = differencesOf(entry).reduce(
    (merged, difference) =>
      withFieldValue(merged, difference.path, fieldValueAfterUndo(difference, dig(merged, ...difference.path)), before),
    current,
  );
  if (ENTRY_SCHEMAS[list].safeParse(value).success) return { value };
  return { change: later[0]?.change, effect: `leave ${key} with fields that do not fit together` };
}
