// What may follow a key in `bindery set`: the fields of its kind, the names that the entry has, and their values.
import { asTable, asText, type Catalog, dig, HARNESSES, isTable } from '@bindery/engine';
import { fieldName, ITEM_LISTS, type List, listOfKind, LISTS, splitKey } from '@bindery/schema';
import { parseAssignment } from '../core/catalog/editing/assignments';
import { type Field, resolveField } from '../core/catalog/editing/field-path';
import { allows, choicesOf, fieldsOf, membersOf, namedValuesOf, shapeOfEntry } from '../core/catalog/editing/shapes';
import { UserError } from '../system/user-error';

/** The fields below this one. A map is offered as `name.`, and opened only once that has been typed. */
function fieldsBelow({ path, shape }: Field, value: unknown, typed: string): string[] {
  const named = Object.keys(asTable(value)).map((name) => [name, namedValuesOf(shape)] as const);
  return [...new Map([...named, ...fieldsOf(shape)])].flatMap(([name, inner]) => {
    const field = { path: [...path, name], shape: inner };
    const text = fieldName(field.path);
    const isMap = allows(inner, 'object') && (!allows(inner, 'string') || isTable(dig(value, name)));
    if (typed.startsWith(`${text}.`)) return fieldsBelow(field, dig(value, name), typed);
    if (/^[+-]$/.test(typed.slice(text.length)) && allows(inner, 'array')) return [`${text}+=`, `${text}-=`];
    return text === 'id' ? [] : [`${text}${isMap && path[0] !== 'bindings' ? '.' : '='}`];
  });
}

function valuesOf(catalog: Catalog, { path, shape }: Field): string[] {
  const ids = (list: List) => catalog.all(list).map(({ entry }) => entry.id);
  const name = path.at(-1) ?? '';
  const choices = choicesOf([...shape, ...membersOf(shape)]);
  if (choices.length || path[0] === 'facts') return choices;
  if (path[0] === 'bindings' && (path.length === 2 || name === 'resource')) return ids('resources');
  if (name === 'extends') return ids('profiles');
  if (name === 'tags') return [...catalog.tags].map((tag) => splitKey(tag).id);
  if (['harness', 'harnesses', 'fillsGap'].includes(name)) return HARNESSES.map(({ id }) => id);
  if (['include', 'exclude', 'onDemand'].includes(name))
    return [...ITEM_LISTS.flatMap((list) => catalog.all(list).map(({ key }) => key)), ...catalog.tags];
  return LISTS.filter((list) => list === name).flatMap(ids);
}

export function assignmentsFor(catalog: Catalog, key: string, typed: string): string[] {
  const list = listOfKind(splitKey(key).kind);
  if (!list) return [];
  const [shape, entry] = [shapeOfEntry(list), catalog.byKey.get(key)?.entry];
  const assignment = parseAssignment(typed);
  if (!assignment) return fieldsBelow({ path: [], shape }, entry, typed);
  try {
    const field = resolveField(shape, entry, assignment.field);
    const values =
      assignment.operator === '-=' ? [dig(entry, ...field.path)].flat().map(asText) : valuesOf(catalog, field);
    return values.filter(Boolean).map((value) => `${assignment.field}${assignment.operator}${value}`);
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** The fields that are set, for --unset. */
export const setFieldsOf = (value: unknown, path: readonly string[] = []): string[] =>
  Object.entries(asTable(value))
    .filter(([name]) => path.length || name !== 'id')
    .flatMap(([name, inner]) => [fieldName([...path, name]), ...setFieldsOf(inner, [...path, name])]);
