import { z } from 'zod';
import { advice, suggest } from './plain/advice';

/** A token that was pasted in a key's place must not be repeated. */
export const shownKey = (key: string): string => (key.length >= 20 && /\d/.test(key) ? '[redacted]' : key);

/** An object whose unknown keys are refused with the nearest known one. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const key = issue.keys[0] ?? '';
      const fix = suggest(key, known, `Remove it. The known keys are ${known.join(', ') || 'none'}.`);
      return advice(`Unknown key ${JSON.stringify(shownKey(key))}.`, fix);
    },
  });
}

// YAML reads `id: 101` and `args: [true]` as a number and a boolean where the author meant text.
const asText = (value: unknown) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value);
const asNumber = (value: unknown) =>
  typeof value === 'string' && /^\s*[-+]?\d[\d_]*(\.\d+)?\s*$/.test(value) ? Number(value.replaceAll('_', '')) : value;
const truths: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

const withoutNul = z
  .string()
  .refine((text) => !text.includes('\0'), advice('This holds a NUL character.', 'Remove it.'));

export const Text = z.preprocess(asText, withoutNul);
export const FilledText = z.preprocess(asText, withoutNul.regex(/\S/, advice('This is empty.', 'Fill it in.')));
export const Scalar = z.union(
  [withoutNul, z.number(), z.boolean()],
  advice('This is not a single value.', 'Use text, a number or a boolean.'),
);
export const Flag = z.preprocess(
  (value) => (typeof value === 'string' ? (truths[value.trim().toLowerCase()] ?? value) : value),
  z.boolean(),
);
export const numeric = (schema: z.ZodNumber) => z.preprocess(asNumber, schema);

/** A list, or its only member written bare. */
export const listOf = <Member extends z.ZodType>(member: Member) =>
  z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(member));

const name = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, advice('This is empty.', 'Give it a name.'))
  .max(128, advice('This is longer than 128 characters.', 'Shorten it.'))
  .refine((id) => !/\p{Cc}/u.test(id), advice('This holds a line break or control character.', 'Keep it to one line.'))
  .refine((id) => !['*', '.', '..', '__proto__'].includes(id), advice('This name is reserved.', 'Choose another.'));

export const Id = z.preprocess(asText, name);
export const byName = <Value extends z.ZodType>(value: Value) => z.record(name, value);

export const VariableName = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, advice('This is not a variable name.', 'Use letters, digits and underscores.'));

/** Refuses an object unless it has exactly one of `keys`. */
export function exactlyOne(...keys: string[]) {
  return (value: object, context: z.RefinementCtx): void => {
    const given = Object.entries(value).flatMap(([key, field]) =>
      keys.includes(key) && field !== undefined ? key : [],
    );
    if (given.length === 1) return;
    const message = given.length
      ? advice(`${given.join(' and ')} cannot be used together.`, 'Keep one of them.')
      : advice(`One of ${keys.join(', ')} is required.`, 'Add one of them.');
    context.addIssue({ code: 'custom', message, path: given.slice(1, 2) });
  };
}
