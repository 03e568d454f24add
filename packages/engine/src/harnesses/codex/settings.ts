import type { FieldPath } from '@bindery/schema';
import { asTable } from '../../files/values';
import type { Harness } from '../harness';

function nullsIn(value: unknown, path: FieldPath): FieldPath[] {
  if (value === null) return [path];
  const members = Array.isArray(value) ? [...value.entries()] : Object.entries(asTable(value));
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
