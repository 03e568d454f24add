// Carries a form's edits over to a version of the entry that someone else saved meanwhile.
import type { List } from '@bindery/schema';
import { type FieldSpec, FORMS } from './forms';
import { type Edits, isSame, isTable, type Pair, parseJson, show, type Shown, type Table } from './values';

/** Maps merge name by name, and where both sides changed one value, mine wins. */
function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(mine, base)) return theirs;
  if (!isTable(mine) || !isTable(theirs)) return mine;
  const before = isTable(base) ? base : {};
  const merged = Object.keys({ ...mine, ...theirs }).map((name) => [
    name,
    mergeValues(before[name], mine[name], theirs[name]),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** My rows keep their order, and what they added follows. */
function mergeRows<Row>([base, mine, theirs]: readonly [Row[], Row[], Row[]], nameOf: (row: Row) => string): Row[] {
  const [before, own, other] = [base, mine, theirs].map((rows) => new Map(rows.map((row) => [nameOf(row), row])));
  const added = theirs.filter((row) => !own?.has(nameOf(row)) && !before?.has(nameOf(row)));
  const kept = mine.map(
    (row) => mergeValues(before?.get(nameOf(row)), row, other?.get(nameOf(row))) as Row | undefined,
  );
  return [...kept.filter((row) => row !== undefined), ...added];
}

function mergeShown({ kind }: FieldSpec, sides: readonly [base: Shown, mine: Shown, theirs: Shown]): Shown {
  const [base, mine, theirs] = sides;
  if (isSame(base, theirs)) return mine;
  if (kind === 'chips') return mergeRows(sides as [string[], string[], string[]], String);
  if (Array.isArray(mine)) return mergeRows(sides as [Pair[], Pair[], Pair[]], ({ name }) => name);
  const [before, own, other] = (sides as readonly string[]).map(parseJson);
  if (kind === 'json' && isTable(own)) return JSON.stringify(mergeValues(before, own, other), null, 2);
  return mine === base ? theirs : mine;
}

/** The edits that were made on `base`, as they apply to `theirs`. */
export const rebaseEdits = (list: List, edits: Edits, base: Table, theirs: Table): Edits =>
  Object.fromEntries(
    FORMS[list].flatMap((spec) => {
      const mine = edits[spec.path];
      return mine === undefined ? [] : [[spec.path, mergeShown(spec, [show(spec, base), mine, show(spec, theirs)])]];
    }),
  );

export interface TheirChange {
  readonly field: string;
  /** Undefined where they removed it. */
  readonly value: unknown;
  /** Saving puts the user's own value in its place. */
  readonly overwritten: boolean;
}

/** What differs between two versions, map by map, and whether `saving` would undo it. */
export function listTheirChanges(base: unknown, theirs: unknown, saving: unknown, field = ''): TheirChange[] {
  if (isSame(base, theirs)) return [];
  if (![base, theirs].every((side) => side === undefined || isTable(side))) {
    const survives = Array.isArray(theirs) && Array.isArray(saving) && !field.endsWith('args');
    return [{ field, value: theirs, overwritten: !survives && !isSame(theirs, saving) }];
  }
  const [before = {}, after = {}, own = {}] = [base, theirs, saving].map((side) => (isTable(side) ? side : {}));
  return Object.keys({ ...before, ...after }).flatMap((name) =>
    listTheirChanges(before[name], after[name], own[name], field ? `${field}.${name}` : name),
  );
}
