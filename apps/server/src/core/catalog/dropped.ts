import { dig, isTable } from '@bindery/engine';
import { fieldName } from '@bindery/schema';
import { listDifference } from './history/fields';

/** The fields of `before` that `after` lacks, as in `facts.ram` or `tags[0]`. A map that goes whole is named once. */
export function findDroppedFields(before: unknown, after: unknown, path: readonly string[] = []): string[] {
  if (before === undefined) return [];
  if (after === undefined) return [fieldName(path)];
  if (Array.isArray(before))
    return listDifference(before, [after].flat()).map((member) => fieldName([...path, before.indexOf(member)]));
  if (!isTable(before)) return [];
  // A map may give way to a short form that stands for one of its fields, as `{resource: a}` does to `b`.
  const names = Object.keys(before).filter((name) => isTable(after) || (name !== 'resource' && before[name] !== after));
  return names.flatMap((name) => findDroppedFields(before[name], dig(after, name), [...path, name]));
}
