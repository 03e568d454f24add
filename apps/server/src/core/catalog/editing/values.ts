// Gives a typed value the type that its field wants. Where only a number, a flag or a date fits, the schema converts it.
import { isTable } from '@bindery/engine';
import { fieldName } from '@bindery/schema';
import { parseYamlDocument } from '../../../sources/yaml';
import { invalidFieldError, UserError } from '../../../system/user-error';
import type { ResolvedEntryField } from './field-path';
import { shapeAllowsType, fixedFieldShapesOf, shapeAllowsAnyValue, listMemberShapeOf, type FieldShape } from './shapes';

/** In these lists a comma is part of a member. */
const UNSPLIT = ['args', 'globs', 'keyFiles', 'native', 'waive'];

/** A list or a map in YAML's or JSON's brackets. Undefined for any other text. */
function parseBrackets(text: string, { path }: ResolvedEntryField): unknown {
  if (!/^(\[.*\]|\{.*\})$/s.test(text.trim())) return undefined;
  try {
    // The reader keeps numbers as they were typed, except under this key.
    const { value } = parseYamlDocument(Buffer.from(path[0] === 'native' ? `{native: ${text}}` : text));
    return path[0] === 'native' && isTable(value) ? value.native : value;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A number only if it reads back as typed, so that 007 and 3.10 stay text. */
function guessScalar(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?[\d.]+$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

function scalarFor(shape: FieldShape, { path }: ResolvedEntryField, text: string): unknown {
  // A variable is text in every harness's settings.
  if (
    !shapeAllowsType(shape, 'boolean') ||
    !shapeAllowsType(shape, 'number') ||
    (shapeAllowsAnyValue(shape) && path.at(-2) === 'env')
  )
    return text;
  const quoted = /^"(.*)"$/.exec(text)?.[1];
  return quoted !== undefined && guessScalar(quoted) !== quoted ? quoted : guessScalar(text);
}

/** The members that a value names: one, several with commas between them, or a list in brackets. */
export function parseListMembers(field: ResolvedEntryField, text: string): unknown[] {
  const shape = listMemberShapeOf(field.shape);
  const parsed = parseBrackets(text, field);
  if (Array.isArray(parsed))
    return parsed.map((member: unknown) =>
      !shapeAllowsAnyValue(shape) && ['number', 'boolean'].includes(typeof member) ? String(member) : member,
    );
  if (parsed !== undefined && shapeAllowsType(shape, 'object')) return [parsed];
  if (field.path.some((name) => UNSPLIT.includes(name))) return text ? [scalarFor(shape, field, text)] : [];
  if (text.trimStart().startsWith('['))
    throw invalidFieldError(fieldName(field.path), 'This is not a list.', 'Write a,b or ["a", "b"].');
  return text
    .split(',')
    .map((member) => member.trim().normalize('NFC'))
    .filter(Boolean);
}

export function parseFieldValue(field: ResolvedEntryField, text: string): unknown {
  const { shape } = field;
  if (shapeAllowsAnyValue(shape))
    return (field.path.at(-2) !== 'env' && parseBrackets(text, field)) || scalarFor(shape, field, text);
  if (shapeAllowsType(shape, 'array')) {
    const members = parseListMembers(field, text);
    if (!members.length) return undefined;
    return members.length === 1 && shapeAllowsType(shape, 'string') ? members[0] : members;
  }
  const parsed = shapeAllowsType(shape, 'object') ? parseBrackets(text, field) : undefined;
  if (!shapeAllowsType(shape, 'string') && shapeAllowsType(shape, 'object') && !isTable(parsed)) {
    const name = fieldName(field.path);
    const [example = 'NAME'] = fixedFieldShapesOf(shape).keys();
    throw invalidFieldError(name, 'This is a map.', `Set one of its fields, as in ${name}.${example}=VALUE.`);
  }
  // Where text fits too, as in a fact, braces are a map only around that map's own fields.
  const names = isTable(parsed) ? Object.keys(parsed) : [];
  const isMap =
    isTable(parsed) && (!shapeAllowsType(shape, 'string') || names.some((name) => fixedFieldShapesOf(shape).has(name)));
  return isMap ? parsed : scalarFor(shape, field, text);
}
