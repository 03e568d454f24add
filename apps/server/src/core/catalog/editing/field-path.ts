// Turns a typed field, such as bindings.db.primary.note, into a path. The schema says which dots belong to a name.
import { asTable, dig, isTable } from '@bindery/engine';
import { fieldName, nearest, shownKey } from '@bindery/schema';
import { UserError } from '../../../system/user-error';
import { fixedFieldShapesOf, shapeAllowsAnyValue, mapValueShapeOf, type FieldShape } from './shapes';

export interface ResolvedEntryField {
  readonly path: readonly string[];
  readonly shape: FieldShape;
}

interface Part {
  readonly name: string;
  /** A name in double quotes is whole: it is neither split nor joined to its neighbours. */
  readonly quoted: boolean;
}

const joined = (parts: readonly Part[]) => parts.map(({ name }) => name).join('.');

function splitField(typed: string): Part[] {
  const parts = [...`${typed}.`.matchAll(/(?:"([^"]*)"|((?:\\\.|[^.])*))\./gy)].map(([, quoted, bare = '']) => ({
    name: (quoted ?? bare.replaceAll('\\.', '.')).trim().normalize('NFC'),
    quoted: quoted !== undefined,
  }));
  if (parts.every(({ name }) => name && name !== '__proto__')) return parts;
  throw new UserError('invalid', {
    code: 'field-invalid',
    message: 'A field has a name that is empty or reserved.',
    fix: 'Write a dotted path, such as facts.port.',
  });
}

/** The name of a field one level down, for someone who typed `command` and meant `mcp.command`. */
function nestedField(fields: Map<string, FieldShape>, name: string): string | undefined {
  const [parent] = [...fields].find(([, shape]) => fixedFieldShapesOf(shape).has(name)) ?? [];
  return parent && `${parent}.${name}`;
}

function unknownFieldError({ path, shape }: ResolvedEntryField, name: string, more = ''): UserError {
  const fields = fixedFieldShapesOf(shape);
  const meant = nestedField(fields, name) ?? nearest(name, fields.keys());
  const asFact = fields.has('facts') ? ` A name of your own goes under facts, as in facts.${shownKey(name)}.` : '';
  const known = fields.size
    ? `The fields here are ${[...fields.keys()].join(', ')}.`
    : `${fieldName(path)} has no fields of its own.`;
  return new UserError('invalid', {
    code: 'key-unknown',
    message: `There is no field "${fieldName([...path, shownKey(name)])}".`,
    fix: `${meant ? `Did you mean "${fieldName([...path, meant])}"?` : known}${asFact}${more}`,
  });
}

/** How many of `parts` make up the next name in a map whose names the user chooses. */
function lengthOfName(map: ResolvedEntryField, current: unknown, parts: readonly Part[]): number {
  const values = mapValueShapeOf(map.shape);
  const quotedAt = parts.findIndex(({ quoted }) => quoted);
  const longest = quotedAt < 0 ? parts.length : Math.max(quotedAt, 1);
  const exists = (length: number) => Object.hasOwn(asTable(current), joined(parts.slice(0, length)));
  // Settings nest freely, so there a dot is part of a name only if that name exists.
  if (shapeAllowsAnyValue(values) || mapValueShapeOf(values).length)
    return Array.from({ length: longest }, (_, index) => longest - index).find(exists) ?? 1;
  const last = parts.at(-1)?.name ?? '';
  if (longest === 1 || longest < parts.length || exists(longest)) return longest;
  if (fixedFieldShapesOf(values).has(last)) return longest - 1;

  const owner = joined(parts.slice(0, -1));
  const hasFields = map.path[0] === 'bindings' ? exists(longest - 1) : isTable(dig(current, owner));
  if (hasFields && nearest(last, fixedFieldShapesOf(values).keys())) {
    const quote = ` For a name with a dot, write '${fieldName(map.path)}."${owner}.${shownKey(last)}"'.`;
    throw unknownFieldError({ path: [...map.path, owner], shape: values }, last, quote);
  }
  return longest;
}

function descend(field: ResolvedEntryField, current: unknown, parts: readonly Part[]): ResolvedEntryField {
  const [first] = parts;
  if (!first) return field;
  const values = mapValueShapeOf(field.shape);
  const length = values.length ? lengthOfName(field, current, parts) : 1;
  const name = joined(parts.slice(0, length));
  const shape = values.length ? values : fixedFieldShapesOf(field.shape).get(name);
  if (!shape) throw unknownFieldError(field, name);
  return descend({ path: [...field.path, name], shape }, dig(current, name), parts.slice(length));
}

export const resolveFieldPath = (shape: FieldShape, entry: unknown, typed: string): ResolvedEntryField =>
  descend({ path: [], shape }, entry, splitField(typed));
