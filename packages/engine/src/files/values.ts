import { hash } from 'node:crypto';
import { compareText } from './text';

export type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

// Other programs' files are read leniently: a value of the wrong type counts as absent.
export const asTable = (value: unknown): Table => (isTable(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
export const asStrings = (value: unknown): string[] => asList(value).filter((member) => typeof member === 'string');

/** A string, number or boolean as text, and anything else as none. `String` would throw on some parsed tables. */
export const asText = (value: unknown): string =>
  ['string', 'number', 'bigint', 'boolean'].includes(typeof value) ? String(value) : '';

export const asStringTable = (value: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(asTable(value)).flatMap(([key, member]) =>
      typeof member === 'object' ? [] : [[key, asText(member)]],
    ),
  );

export const dig = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isTable(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);

export const mapValues = <From, To>(table: Readonly<Record<string, From>>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));

export const sortedEntries = <Value>(table: Readonly<Record<string, Value>> = {}): [string, Value][] =>
  Object.entries(table).sort(([a], [b]) => compareText(a, b));

export const unique = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)];

/** Tables merge key by key. Lists either accumulate, as permission rules must, or the later one wins. */
export function mergeTables(base: Table, over: Table, lists: 'join' | 'replace'): Table {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const before = merged.get(key);
    if (isTable(before) && isTable(value)) merged.set(key, mergeTables(before, value, lists));
    else if (lists === 'join' && Array.isArray(before) && Array.isArray(value))
      merged.set(key, unique([...asList(before), ...asList(value)]));
    else merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) => (isTable(inner) ? Object.fromEntries(sortedEntries(inner)) : inner));

/** The same for equal values, whatever the order of their keys. */
export const hashOf = (value: unknown, length = 32): string =>
  hash('sha256', typeof value === 'string' ? JSON.stringify(value) : canonicalJson(value)).slice(0, length);

export const asPositive = (value: unknown): number | undefined =>
  typeof value === 'number' && value > 0 ? value : undefined;

export function groupBy<Member>(members: readonly Member[], keyOf: (member: Member) => string): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const member of members) {
    const key = keyOf(member);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(member);
  }
  return groups;
}
