import type { Binding, List } from '@bindery/schema';
import { type FieldSpec, FORMS } from './forms';

export type Table = Record<string, unknown>;

export interface Pair {
  readonly name: string;
  readonly value: string;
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

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const valueAt = (entry: Table, path: string): unknown =>
  path.split('.').reduce<unknown>((inner, key) => (isTable(inner) ? inner[key] : undefined), entry);
const asText = (value: unknown = ''): string => (typeof value === 'string' ? value : JSON.stringify(value));

function pairOf(name: string, value: unknown): Pair {
  if (!isTable(value)) return { name, value: asText(value) };
  const { task, resource, ...binding } = value;
  return task ? { name, value: asText(task), task: true } : { name, value: asText(resource), binding };
}

export function show({ kind, path }: FieldSpec, entry: Table): Shown {
  const value = valueAt(entry, path);
  if (kind === 'flag') return value === true;
  if (kind === 'chips') return [value ?? []].flat().map(asText);
  if (kind === 'lines') return [value ?? []].flat().map(asText).join('\n');
  if (kind === 'json') return value === undefined ? '' : JSON.stringify(value, null, 2);
  return ['pairs', 'facts', 'bindings'].includes(kind)
    ? Object.entries(isTable(value) ? value : {}).map(([name, member]) => pairOf(name, member))
    : asText(value);
}

function storedPairs(path: string, pairs: readonly Pair[]): Table {
  const filled = pairs.filter(({ name, value }) => name || value);
  const twice = filled.find(({ name }, index) => filled.findIndex((other) => other.name === name) < index);
  if (twice) throw new FieldError(path, `"${twice.name}" is there twice.`);
  return Object.fromEntries(
    filled.map(({ name, value, task, binding = {} }): [string, unknown] => {
      const extras = Object.entries(binding).filter(([, extra]) => extra?.length);
      if (task) return [name, { task: value }];
      return [name, extras.length ? { resource: value, ...Object.fromEntries(extras) } : value];
    }),
  );
}

function stored({ kind, path }: FieldSpec, shown: Shown): unknown {
  if (Array.isArray(shown)) return kind === 'chips' ? shown.filter(Boolean) : storedPairs(path, shown as Pair[]);
  if (typeof shown === 'boolean' || !shown.trim()) return shown === true || undefined;
  if (kind === 'lines') return shown.split('\n').filter(Boolean);
  try {
    return kind === 'json' ? JSON.parse(shown) : shown;
  } catch {
    throw new FieldError(path, 'This is not valid JSON.');
  }
}

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'object' && value !== null && !Object.keys(value).length);

function withValue(entry: Table, [key = '', ...rest]: readonly string[], value: unknown): Table {
  const { [key]: before, ...others } = entry;
  const next = rest.length ? withValue(isTable(before) ? before : {}, rest, value) : value;
  return isEmpty(next) ? others : { ...others, [key]: next };
}

/** `base` with the edits on top, and without the fields of the forms that were not chosen. */
export function applyEdits(list: List, base: Table, edits: Edits, variant: string | undefined): Table {
  return FORMS[list].reduce((entry, spec) => {
    const edit = edits[spec.path];
    if (spec.variant && spec.variant !== variant) return withValue(entry, spec.path.split('.'), undefined);
    return edit === undefined ? entry : withValue(entry, spec.path.split('.'), stored(spec, edit));
  }, base);
}
