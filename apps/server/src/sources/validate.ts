import { asText } from '@bindery/engine';
import { advice, type Fault, fieldName, type FieldPath, shownKey, splitAdvice, suggest } from '@bindery/schema';
import type { z } from 'zod';
import { type UserErrorKind, UserError } from '../system/user-error';
import { type ParsedInputWithLines, withoutNullFields } from './document';

type Issue = z.core.$ZodIssue;

const EXPECTED: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};

/** Never repeats the value, which may be a secret. */
const describe: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type': {
      const expected = EXPECTED[issue.expected] ?? issue.expected;
      if (issue.input === undefined) return advice('This is required.', `Add it, as ${expected}.`);
      const quote =
        issue.expected === 'string' && issue.input !== null
          ? ' In YAML, quote text that holds ": " or starts with a bracket.'
          : '';
      return advice(`This must be ${expected}.`, `Write it as ${expected}.${quote}`);
    }
    case 'invalid_value': {
      const choices = issue.values.map(String);
      return advice(
        `This must be one of ${choices.join(', ')}.`,
        suggest(asText(issue.input), choices, 'Use one of those.'),
      );
    }
    case 'too_small':
      return advice('This is too small.', `Make it ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`);
    case 'too_big':
      return advice('This is too large.', `Make it at most ${issue.maximum}.`);
    default:
      return undefined;
  }
};

/** For a union, reports the issues of the alternative whose type matches the input. */
function flatten(issue: Issue, within: FieldPath): { path: FieldPath; message: string }[] {
  const path = [...within, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return [{ path: [...path, ...issue.keys.slice(0, 1).map(shownKey)], message: issue.message }];
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => flatten(inner, path));
  if (issue.code !== 'invalid_union') return [{ path, message: issue.message }];
  const intended = issue.errors.find(
    (issues) => !issues.some((inner) => ['invalid_type', 'invalid_union'].includes(inner.code) && !inner.path.length),
  );
  const chosen = intended ?? (splitAdvice(issue.message).fix ? undefined : issue.errors[0]);
  return chosen ? chosen.flatMap((inner) => flatten(inner, path)) : [{ path, message: issue.message }];
}

export const faultWithDocumentLine = (
  document: ParsedInputWithLines,
  path: FieldPath,
  fault: Pick<Fault, 'code' | 'message' | 'fix'>,
): Fault => ({
  ...fault,
  field: fieldName(path) || undefined,
  line: document.lineOf(path),
});

export function validateDocument<Schema extends z.ZodType>(
  schema: Schema,
  document: ParsedInputWithLines,
  kind: UserErrorKind = 'invalid',
): z.output<Schema> {
  const result = schema.safeParse(withoutNullFields(document.value), { error: describe });
  if (result.success) return result.data;
  // A mistyped key also makes the real one look absent, and the typo is the better clue.
  const issues = result.error.issues.flatMap((issue) => flatten(issue, []));
  const isTypo = ({ message }: { message: string }) => message.startsWith('Unknown key');
  const [first, ...rest] = [...issues.filter(isTypo), ...issues.filter((issue) => !isTypo(issue))].map(
    ({ path, message: text }) => {
      const { message, fix = 'Correct this field.' } = splitAdvice(text);
      return faultWithDocumentLine(document, path, {
        code: isTypo({ message }) ? 'key-unknown' : 'field-invalid',
        message,
        fix,
      });
    },
  );
  throw first ? new UserError(kind, [first, ...rest]) : result.error;
}
