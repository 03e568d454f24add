import { decodeText, isTable } from '@bindery/engine';
import type { FieldPath } from '@bindery/schema';
import { UserError } from '../system/user-error';

/** Parsed input that can still say where each value stood. */
export interface ParsedInputWithLines {
  readonly value: unknown;
  readonly lineOf: (path: FieldPath) => number | undefined;
}

/** The line on which a value starts, and the same for its members. */
export interface LineTree {
  readonly line?: number;
  readonly members?: Readonly<Record<string, LineTree>>;
}

/** The line of the deepest part of `path` that the tree has. */
export function lineInTree(tree: LineTree, [part, ...rest]: FieldPath): number | undefined {
  const member = part !== undefined && tree.members && Object.hasOwn(tree.members, part) && tree.members[String(part)];
  return (member ? lineInTree(member, rest) : undefined) ?? tree.line;
}

export const MAX_NESTING_DEPTH = 32;

export const documentWithoutLineNumbers = (value: unknown): ParsedInputWithLines => ({
  value,
  lineOf: () => undefined,
});

export const inputSyntaxError = (message: string, fix: string, line?: number): UserError =>
  new UserError('malformed', { code: 'syntax-invalid', line, message, fix });

export function decodeInputBytes(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (typeof text === 'string') return text;
  throw inputSyntaxError('This is not UTF-8 or UTF-16 text.', 'Save it as UTF-8.', text.line);
}

export const nestingTooDeepError = (): UserError =>
  inputSyntaxError(`This is nested more than ${MAX_NESTING_DEPTH} levels deep.`, 'Flatten it.');

/** Rejects nesting that would exhaust the stack, and the key __proto__, which would be dropped silently. */
export function throwIfTooDeepOrProtoKey(value: unknown, depth = 0): void {
  if (depth > MAX_NESTING_DEPTH) throw nestingTooDeepError();
  if (isTable(value) && Object.hasOwn(value, '__proto__'))
    throw inputSyntaxError('The key __proto__ is reserved.', 'Rename it.');
  if (typeof value === 'object' && value !== null)
    for (const member of Object.values(value)) throwIfTooDeepOrProtoKey(member, depth + 1);
}

/** A key with nothing after it, such as `tools:`, counts as absent. A harness's own settings are left alone. */
export function withoutNullFields(value: unknown, withinNative = false): unknown {
  if (Array.isArray(value)) return value.map((member) => withoutNullFields(member));
  if (!isTable(value)) return value;
  const given = Object.entries(value).filter(([, member]) => member !== null);
  return Object.fromEntries(
    given.map(([key, member]) => [key, withinNative ? member : withoutNullFields(member, key === 'native')]),
  );
}
