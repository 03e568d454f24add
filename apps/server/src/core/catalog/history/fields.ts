// What differs between two versions of an entry, and how one difference is taken back.
import { asList, asTable, canonicalJson, dig, isTable, unique } from '@bindery/engine';
import type { FieldPath } from '@bindery/schema';

export type EntryFields = Record<string, unknown>;

export interface FieldDifference {
  readonly path: readonly string[];
  /** Undefined where the field is not set. */
  readonly before: unknown;
  readonly after: unknown;
  /** Given for a list that only gained and lost members. */
  readonly members?: { readonly added: unknown[]; readonly removed: unknown[] };
}

export const isSameValue = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

/** The field that holds what `path` leads to. A list counts as one field, since its members may move. */
export function fieldAround(path: FieldPath): string[] {
  const list = path.findIndex((part) => typeof part === 'number');
  return path.slice(0, list < 0 ? undefined : list).map(String);
}

/** A copy with one field set, or with undefined removed. A map that this empties goes too, unless it is empty in `model`. */
export function withFieldValue(
  table: unknown,
  path: readonly PropertyKey[],
  value: unknown,
  model?: unknown,
): EntryFields {
  const name = String(path[0]);
  const inner = path.length > 1 ? withFieldValue(dig(table, name), path.slice(1), value, dig(model, name)) : value;
  const emptied = path.length > 1 && isSameValue(inner, {}) && !isSameValue(dig(model, name), {});
  const { [name]: _old, ...others } = asTable(table);
  return inner === undefined || emptied ? others : { ...asTable(table), [name]: inner };
}

/** Those of `list` that `other` lacks. */
export function listDifference(list: readonly unknown[], other: readonly unknown[]): unknown[] {
  const excluded = new Set(other.map(canonicalJson));
  return list.filter((member) => !excluded.has(canonicalJson(member)));
}

/** In these lists a member's meaning depends on its place, or only the harness knows whether it does. */
const isOrdered = (path: readonly string[]) => path[0] === 'native' || ['args', 'extends'].includes(path.at(-1) ?? '');

function membersChanged(before: unknown, after: unknown): FieldDifference['members'] {
  if (![before, after].every((value) => value === undefined || Array.isArray(value))) return undefined;
  const [old, current] = [asList(before), asList(after)];
  const [added, removed] = [listDifference(current, old), listDifference(old, current)];
  const keptInOrder = isSameValue(listDifference(old, removed), listDifference(current, added));
  return keptInOrder && added.length + removed.length > 0 ? { added, removed } : undefined;
}

/** Maps are compared name by name, and a missing map counts as an empty one. */
export function findFieldDifferences(before: unknown, after: unknown, path: readonly string[] = []): FieldDifference[] {
  if (isSameValue(before, after)) return [];
  const areMaps = [before, after].every((value) => value === undefined || isTable(value));
  const names = areMaps ? unique([...Object.keys(asTable(before)), ...Object.keys(asTable(after))]) : [];
  if (names.length)
    return names.flatMap((name) => findFieldDifferences(dig(before, name), dig(after, name), [...path, name]));
  return [{ path, before, after, members: isOrdered(path) ? undefined : membersChanged(before, after) }];
}

/** Whether two differences concern the same field, one inside the other, or the same member of a list. */
export function fieldDifferencesOverlap(a: FieldDifference, b: FieldDifference): boolean {
  if (!a.path.every((name, index) => name === (b.path[index] ?? name))) return false;
  if (!a.members || !b.members) return true;
  const touched = [...a.members.added, ...a.members.removed];
  return listDifference(touched, [...b.members.added, ...b.members.removed]).length < touched.length;
}

/** The value that a field gets when a difference is taken back. A list keeps what it gained and lost since. */
export function fieldValueAfterUndo({ before, after, members }: FieldDifference, current: unknown): unknown {
  if (!members || isSameValue(current, after)) return before;
  const list = listDifference(asList(current), [...members.added, ...members.removed]);
  for (const member of members.removed) list.splice(asList(before).indexOf(member), 0, member);
  return list.length ? list : undefined;
}
