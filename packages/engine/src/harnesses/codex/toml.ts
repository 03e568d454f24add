import type { FieldPath } from '@bindery/schema';
import { isTable } from '../../files/values';
import type { Harness } from '../harness';

// Codex takes a value that is not valid TOML as literal text, quotes and all, so this must be exact.
const quote = (text: string) => JSON.stringify(text.toWellFormed()).replaceAll('\x7f', '\\u007f');
const key = (name: string) => (/^[\w-]+$/.test(name) ? name : quote(name));

/** One value on one line, which is the form that `-c` takes and TOML libraries do not write. */
export function inlineToml(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `[${value.map(inlineToml).join(', ')}]`;
  if (!isTable(value)) return String(value);
  const pairs = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${pairs.map(([name, member]) => `${key(name)} = ${inlineToml(member)}`).join(', ')}}`;
}

function nullsIn(value: unknown, path: FieldPath): FieldPath[] {
  if (value === null) return [path];
  const members = Array.isArray(value) ? [...value.entries()] : isTable(value) ? Object.entries(value) : [];
  return members.flatMap(([name, member]) => nullsIn(member, [...path, name]));
}

export const checkSettings: NonNullable<Harness['checkSettings']> = (settings) => [
  ...nullsIn(settings, []).map((path) => ({
    path,
    message: 'This has no value, which TOML cannot express.',
    fix: 'Give it a value, or remove it.',
  })),
  ...Object.keys(settings)
    .filter((name) => !/^\w[\w-]*$/.test(name))
    .map((name) => ({
      path: [name],
      message: 'This key is not a plain name.',
      fix: 'Nest the settings instead of joining their keys with dots.',
    })),
];
