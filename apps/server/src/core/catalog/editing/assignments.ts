// One FIELD=VALUE, FIELD+=VALUE, FIELD-=VALUE or --unset FIELD, applied to an entry. No error repeats a value.
import { asTable, asText, dig, isTable } from '@bindery/engine';
import { fieldName, nearest, shownKey, suggest } from '@bindery/schema';
import { invalidFieldError, UserError } from '../../../system/user-error';
import { type EntryFields, isSameValue, listDifference, withFieldValue } from '../history/fields';
import type { ResolvedEntryField } from './field-path';
import { shapeAllowsType, shapeAllowsAnyValue } from './shapes';
import { parseListMembers, parseFieldValue } from './values';

export interface FieldAssignment {
  readonly field: string;
  readonly operator: '=' | '+=' | '-=' | 'unset';
  readonly text: string;
}

export function parseFieldAssignment(word: string): FieldAssignment | undefined {
  const [, field, sign, text] = /^((?:"[^"]*"|[^="])+?)([+-]?)=(.*)$/s.exec(word) ?? [];
  if (field === undefined || text === undefined) return undefined;
  return { field, operator: sign === '+' || sign === '-' ? `${sign}=` : '=', text };
}

/** Some maps may be written as one value, as `staging: a` stands for `staging: {resource: a}`. This is that value's field. */
function shortFieldOf([first, ...rest]: readonly string[]): string | undefined {
  if (first === 'bindings') return rest.length === 1 ? 'resource' : undefined;
  if (rest.length) return undefined;
  if (first === 'workspace') return 'scope';
  return first === 'mcpResource' ? 'uri' : undefined;
}

/** Maps merge, and the other fields of a short form's map are kept. */
function withValue(entry: EntryFields, path: readonly string[], value: unknown): EntryFields {
  if (isTable(value) && Object.keys(value).length)
    return Object.entries(value).reduce(
      (merged, [name, inner]) => withValue(merged, [...path, name], inner ?? undefined),
      entry,
    );
  const current = dig(entry, ...path);
  if (isTable(value) && isTable(current)) return entry;
  const ownShortField = shortFieldOf(path);
  if (ownShortField && value !== undefined && isTable(current))
    return withValue(entry, [...path, ownShortField], value);

  const parentPath = path.slice(0, -1);
  const shortField = shortFieldOf(parentPath);
  if (!shortField) return withFieldValue(entry, path, value);
  const parent = dig(entry, ...parentPath);
  const map = withFieldValue(typeof parent === 'string' ? { [shortField]: parent } : parent, path.slice(-1), value);
  if (!Object.keys(map).length) return withFieldValue(entry, parentPath, undefined);
  return withFieldValue(entry, parentPath, isSameValue(Object.keys(map), [shortField]) ? map[shortField] : map);
}

function notSetError(entry: EntryFields, path: readonly string[]): UserError {
  const parent = path.slice(0, -1);
  const meant = nearest(path.at(-1) ?? '', Object.keys(asTable(dig(entry, ...parent))));
  return new UserError('not-found', {
    code: 'field-unset',
    field: fieldName(path.map(shownKey)),
    message: 'This is not set.',
    fix: meant
      ? `Did you mean "${fieldName([...parent, meant])}"?`
      : '"bindery show" with this entry’s key prints what is set.',
  });
}

function changedList(entry: EntryFields, field: ResolvedEntryField, { operator, text }: FieldAssignment): unknown[] {
  const name = fieldName(field.path);
  const current = dig(entry, ...field.path);
  if (!shapeAllowsType(field.shape, 'array') || isTable(current))
    throw invalidFieldError(name, `This is not a list, so ${operator} does not apply.`, 'Use = or --unset.');
  const members = current === undefined ? [] : [current].flat();
  const given = members.includes(text) ? [text] : parseListMembers(field, text);
  // A command line may repeat a word, such as a flag.
  const mayRepeat = field.path.at(-1) === 'args' && !shapeAllowsAnyValue(field.shape);
  if (operator === '+=') return [...members, ...(mayRepeat ? given : listDifference([...new Set(given)], members))];

  const [absent] = listDifference(given, members);
  if (absent === undefined) return listDifference(members, given);
  throw new UserError('not-found', {
    code: 'field-unset',
    field: name,
    message: 'This list has no such member.',
    fix: suggest(
      asText(absent),
      members.map(asText).map(shownKey),
      '"bindery show" with this entry’s key prints its members.',
    ),
  });
}

export function applyFieldAssignment(
  entry: EntryFields,
  field: ResolvedEntryField,
  assignment: FieldAssignment,
): EntryFields {
  const { path } = field;
  if (assignment.operator === '=') return withValue(entry, path, parseFieldValue(field, assignment.text));
  if (assignment.operator === 'unset') {
    if (dig(entry, ...path) === undefined) throw notSetError(entry, path);
    return withValue(entry, path, undefined);
  }
  const members = changedList(entry, field, assignment);
  if (isSameValue(members, [dig(entry, ...path)])) return entry;
  return withValue(entry, path, members.length ? members : undefined);
}
