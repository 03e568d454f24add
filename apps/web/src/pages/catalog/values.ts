import type { Binding, List } from '@bindery/schema';
import { type FieldSpec, fieldsOf, FORMS, variantsOf } from './forms';

export type Table = Record<string, unknown>;

export interface Pair {
  readonly name: string;
  readonly value: string;
  /** What a value that is not text was stored as. It stays that, as long as it reads as one. */
  readonly type?: 'number' | 'boolean';
  readonly task?: boolean;
  readonly binding?: Omit<Binding, 'resource'>;
}

/** A field's value as its control holds it. */
export type Shown = string | boolean | string[] | Pair[];

/** Only what the user has changed. The rest of an entry is kept exactly, whoever last wrote it. */
export type Edits = Record<string, Shown | undefined>;

export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const valueAt = (entry: Table, path: string): unknown =>
  path.split('.').reduce<unknown>((inner, key) => (isTable(inner) ? inner[key] : undefined), entry);
const asText = (value: unknown = ''): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function pairOf(name: string, value: unknown): Pair {
  const type = typeof value;
  if (type === 'number' || type === 'boolean') return { name, value: asText(value), type };
  if (!isTable(value)) return { name, value: asText(value) };
  const { task, resource, ...binding } = value;
  return task ? { name, value: asText(task), task: true } : { name, value: asText(resource), binding };
}

function parseLines(text: string): string[] {
  const list = parseJson(text);
  return Array.isArray(list) && list.every((member) => typeof member === 'string')
    ? list
    : text.split('\n').filter(Boolean);
}

/** A list that lines cannot hold, as with an empty member or a line break in one, is shown as JSON. */
function showLines(list: readonly string[]): string {
  const lines = list.join('\n');
  return isSame(parseLines(lines), list) && !/\r|^\s+$/.test(lines) ? lines : JSON.stringify(list);
}

export function show({ kind, path }: FieldSpec, entry: Table): Shown {
  const value = valueAt(entry, path);
  if (kind === 'flag') return value === true;
  if (kind === 'chips') return [value ?? []].flat().map(asText);
  if (kind === 'lines') return showLines([value ?? []].flat().map(asText));
  if (kind === 'json') return value === undefined ? '' : JSON.stringify(value, null, 2);
  return ['pairs', 'facts', 'bindings'].includes(kind)
    ? Object.entries(isTable(value) ? value : {}).map(([name, member]) => pairOf(name, member))
    : asText(value);
}

function storedPair({ value, type, task, binding = {} }: Pair): unknown {
  if (task) return { task: value };
  const extras = Object.entries(binding).filter(([, extra]) => extra?.length);
  if (extras.length) return { resource: value, ...Object.fromEntries(extras) };
  const parsed = parseJson(value);
  // "1.10" is a version, and would lose its zero as a number.
  return typeof parsed === type && asText(parsed) === value ? parsed : value;
}

function storedPairs(path: string, pairs: readonly Pair[], before: unknown): Table {
  const filled = pairs.filter(({ name, value }) => name || value);
  const names = filled.map(({ name }) => name.trim().normalize('NFC'));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new FieldError(path, `"${twice}" is there twice.`);
  const saved = new Map(Object.entries(isTable(before) ? before : {}));
  const isUntouched = (pair: Pair) => saved.has(pair.name) && isSame(pair, pairOf(pair.name, saved.get(pair.name)));
  return Object.fromEntries(
    filled.map((pair) => [pair.name, isUntouched(pair) ? saved.get(pair.name) : storedPair(pair)]),
  );
}

function stored({ kind, path }: FieldSpec, shown: Shown, before: unknown): unknown {
  if (Array.isArray(shown))
    return kind === 'chips' ? shown.filter(Boolean) : storedPairs(path, shown as Pair[], before);
  if (typeof shown === 'boolean' || !shown.trim()) return shown === true || undefined;
  if (kind === 'lines') return parseLines(shown);
  const parsed = parseJson(shown);
  if (kind === 'json' && parsed === undefined) throw new FieldError(path, 'This is not valid JSON.');
  // A text field shows a map as JSON, as with an MCP resource and its server.
  return kind === 'json' || kind === 'inherited-flag' || (isTable(before) && isTable(parsed)) ? parsed : shown;
}

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'object' && value !== null && !Object.keys(value).length);

function withValue(entry: Table, [key = '', ...rest]: readonly string[], value: unknown): Table {
  const { [key]: before, ...others } = entry;
  const next = rest.length ? withValue(isTable(before) ? before : {}, rest, value) : value;
  return isEmpty(next) ? others : { ...entry, [key]: next };
}

/** The alternative form that an entry uses, which is the first for a new one. */
export const variantOf = (list: List, entry: Table): string | undefined =>
  FORMS[list].find(({ variants, path }) => variants && valueAt(entry, path) !== undefined)?.variants?.[0] ??
  variantsOf(list)[0];

/** The fields that an entry has and loses by changing to another of its forms. */
export function fieldsLostTo(list: List, base: Table, variant: string | undefined): FieldSpec[] {
  const kept = fieldsOf(list, variant);
  return variant === variantOf(list, base)
    ? []
    : FORMS[list].filter((spec) => !kept.includes(spec) && valueAt(base, spec.path) !== undefined);
}

/** `base` with the edits on top. What shows as it did is left exactly as it was. */
export function applyEdits(list: List, base: Table, edits: Edits, variant: string | undefined): Table {
  const switched = fieldsLostTo(list, base, variant).reduce(
    (entry, { path }) => withValue(entry, path.split('.'), undefined),
    base,
  );
  return fieldsOf(list, variant).reduce((entry, spec) => {
    const edit = edits[spec.path];
    if (edit === undefined || isSame(edit, show(spec, base))) return entry;
    return withValue(entry, spec.path.split('.'), stored(spec, edit, valueAt(base, spec.path)));
  }, switched);
}
