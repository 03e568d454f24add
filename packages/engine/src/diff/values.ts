import type { ValueChange } from '@bindery/schema';
import { asTable, canonicalJson, dig, isTable, unique } from '../files/values';
import type { FileInputs } from './inputs';

const isUnset = (value: unknown) => value === undefined || value === null || (Array.isArray(value) && !value.length);

function show(value: unknown, quoted: boolean): string | null {
  if (isUnset(value)) return null;
  return typeof value === 'string' && !quoted ? value : canonicalJson(value);
}

/** One value on both sides, or nothing if it is the same. */
export function compareValue(field: string, a: unknown, b: unknown, fromFile?: boolean): ValueChange[] {
  if (show(a, true) === show(b, true)) return [];
  // Otherwise 2 and "2" would look alike.
  const quoted = show(a, false) === show(b, false);
  return [{ field, a: show(a, quoted), b: show(b, quoted), ...(fromFile && { fromFile }) }];
}

/** Each field that differs, named as in `mcp.args`. */
export function compareFields(a: unknown, b: unknown, within?: string): ValueChange[] {
  if (![a, b].every((value) => value === undefined || isTable(value))) return compareValue(within ?? '', a, b);
  return unique([...Object.keys(asTable(a)), ...Object.keys(asTable(b))]).flatMap((name) =>
    compareFields(dig(a, name), dig(b, name), within === undefined ? name : `${within}.${name}`),
  );
}

/** Whether `value` is the field `name`, or lies within it. */
export const isField = ({ field }: Pick<ValueChange, 'field'>, name: string): boolean =>
  field === name || field.startsWith(`${name}.`);

export const isFileEdited = (a: FileInputs | undefined, b: FileInputs | undefined): boolean =>
  a?.file !== undefined && b?.file !== undefined && a.file !== b.file;

/** The edits that a View has no text of. A definition may name the project's folder, so a move hides whether it changed. */
export function compareUnseen(a: FileInputs | undefined, b: FileInputs | undefined, moved: boolean): ValueChange[] {
  if (isFileEdited(a, b)) return compareValue('file', a?.file, b?.file, true);
  const isRedefined = !moved && a?.fingerprint && b?.fingerprint && a.fingerprint !== b.fingerprint;
  return isRedefined ? compareValue('definition', '[hidden]', '[hidden, and different]') : [];
}
