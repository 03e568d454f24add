// Gives a typed value the type that its field wants. Where only a number, a flag or a date fits, the schema converts it.
import { isTable } from '@bindery/engine';
import { fieldName } from '@bindery/schema';
import { parseYamlDocument } from '../../../sources/yaml';
import { invalidField, UserError } from '../../../system/user-error';
import type { Field } from './field-path';
import { allowsType, namedFieldsOf, allowsAnything, memberShapeOf, type FieldShape } from './shapes';

/** In these lists a comma is part of a member. */
const UNSPLIT = ['args', 'globs', 'keyFiles', 'native', 'waive'];

/** A list or a map in YAML's or JSON's brackets. Undefined for any other text. */
function parseBrackets(text: string, { path }: Field): unknown {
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

function scalarFor(shape: FieldShape, { path }: Field, text: string): unknown {
  // A variable is text in every harness's settings.
  if (!allowsType(shape, 'boolean') || !allowsType(shape, 'number') || (allowsAnything(shape) && path.at(-2) === 'env'))
    return text;
  const quoted = /^"(.*)"$/.exec(text)?.[1];
  return quoted !== undefined && guessScalar(quoted) !== quoted ? quoted : guessScalar(text);
}

/** The members that a value names: one, several with commas between them, or a list in brackets. */
export function membersFor(field: Field, text: string): unknown[] {
  const shape = memberShapeOf(field.shape);
  const parsed = parseBrackets(text, field);
  if (Array.isArray(parsed))
    return parsed.map((member: unknown) =>
      !allowsAnything(shape) && ['number', 'boolean'].includes(typeof member) ? String(member) : member,
    );
  if (parsed !== undefined && allowsType(shape, 'object')) return [parsed];
  if (field.path.some((name) => UNSPLIT.includes(name))) return text ? [scalarFor(shape, field, text)] : [];
  if (text.trimStart().startsWith('['))
    throw invalidField(fieldName(field.path), 'This is not a list.', 'Write a,b or ["a", "b"].');
  return text
    .split(',')
    .map((member) => member.trim().normalize('NFC'))
    .filter(Boolean);
}

export function valueFor(field: Field, text: string): unknown {
  const { shape } = field;
  if (allowsAnything(shape))
    return (field.path.at(-2) !== 'env' && parseBrackets(text, field)) || scalarFor(shape, field, text);
  if (allowsType(shape, 'array')) {
    const members = membersFor(field, text);
    if (!members.length) return undefined;
    return members.length === 1 && allowsType(shape, 'string') ? members[0] : members;
  }
  const parsed = allowsType(shape, 'object') ? parseBrackets(text, field) : undefined;
  if (!allowsType(shape, 'string') && allowsType(shape, 'object') && !isTable(parsed)) {
    const name = fieldName(field.path);
    const [example = 'NAME'] = namedFieldsOf(shape).keys();
    throw invalidField(name, 'This is a map.', `Set one of its fields, as in ${name}.${example}=VALUE.`);
  }
  // Where text fits too, as in a fact, braces are a map only around that map's own fields.
  const names = isTable(parsed) ? Object.keys(parsed) : [];
  const isMap =
    isTable(parsed) && (!allowsType(shape, 'string') || names.some((name) => namedFieldsOf(shape).has(name)));
  return isMap ? parsed : scalarFor(shape, field, text);
}
