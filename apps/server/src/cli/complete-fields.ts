// What may follow a key in `bindery set`: the fields of its kind, and the names that the entry has.
import { asTable, type Catalog, dig, isTable } from '@bindery/engine';
import { fieldName, listOfKind, splitKey } from '@bindery/schema';
import type { ResolvedEntryField } from '../core/catalog/editing/field-path';
import { shapeAllowsType, fixedFieldShapesOf, mapValueShapeOf, shapeOfEntry } from '../core/catalog/editing/shapes';

/** The fields below this one. A map is offered as `name.`, and opened only once that has been typed. */
function fieldsBelow({ path, shape }: ResolvedEntryField, value: unknown, typed: string): string[] {
  const named = Object.keys(asTable(value)).map((name) => [name, mapValueShapeOf(shape)] as const);
  return [...new Map([...named, ...fixedFieldShapesOf(shape)])].flatMap(([name, inner]) => {
    const field = { path: [...path, name], shape: inner };
    const text = fieldName(field.path);
    if (typed.startsWith(`${text}.`)) return fieldsBelow(field, dig(value, name), typed);
    const isMap = shapeAllowsType(inner, 'object') && (!shapeAllowsType(inner, 'string') || isTable(dig(value, name)));
    return text === 'id' ? [] : [`${text}${isMap ? '.' : '='}`];
  });
}

export function completeFieldsToSet(catalog: Catalog, key: string, typed: string): string[] {
  const list = listOfKind(splitKey(key).kind);
  if (!list || typed.includes('=')) return [];
  return fieldsBelow({ path: [], shape: shapeOfEntry(list) }, catalog.byKey.get(key)?.entry, typed);
}

export const completeFieldsToUnset = (value: unknown, path: readonly string[] = []): string[] =>
  Object.entries(asTable(value))
    .filter(([name]) => path.length || name !== 'id')
    .flatMap(([name, inner]) => [fieldName([...path, name]), ...completeFieldsToUnset(inner, [...path, name])]);
