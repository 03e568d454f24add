import { asString } from '@bindery/engine';
import { type Diagnostic, type Fault, type Problem, suggest } from '@bindery/schema';
import type { SecretScanner } from './scanner';

type Extras = Pick<Problem, 'diagnostics' | 'usedBy' | 'blockedBy'>;

const LISTED_FAULTS = 50;

export function formatFaultWithLocation({ line, field, message }: Fault): string {
  const place = [line && `line ${line}`, field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** What sort of error it is, for a caller that does not know its code. The HTTP layer has a status for each. */
export type UserErrorKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'wrong-method'
  | 'conflict'
  | 'outdated'
  | 'too-large'
  | 'invalid'
  | 'too-many'
  | 'defect'
  | 'program-failed'
  | 'unavailable'
  | 'out-of-space';

/** A problem that the user can fix. Any other exception is a defect in Bindery. */
export class UserError extends Error {
  readonly faults: readonly [Fault, ...Fault[]];
  /** The first fault's. */
  readonly code: string;
  readonly fix: string;

  constructor(
    readonly kind: UserErrorKind,
    faults: Fault | readonly [Fault, ...Fault[]],
    readonly extras: Extras = {},
  ) {
    const [first, ...rest] = 'code' in faults ? ([faults] as const) : faults;
    super(formatFaultWithLocation(first));
    this.faults = [first, ...rest.slice(0, LISTED_FAULTS - 1)];
    this.code = first.code;
    this.fix = first.fix;
  }
}

/** An error repeats the name that it did not find, and a secret may have been pasted in that name's place. */
export function redactUserError(
  { kind, faults: [first, ...rest], extras }: UserError,
  scanner: Pick<SecretScanner, 'redact'>,
): UserError {
  const clean = (fault: Fault): Fault => ({
    ...fault,
    field: fault.field && scanner.redact(fault.field),
    message: scanner.redact(fault.message),
    fix: scanner.redact(fault.fix),
  });
  return new UserError(kind, [clean(first), ...rest.map(clean)], extras);
}

export function throwIfAnyFault(kind: UserErrorKind, [first, ...rest]: readonly Fault[]): void {
  if (first) throw new UserError(kind, [first, ...rest]);
}

/** Throws if any diagnostic is an error. Those of lower severity are ignored. */
export function throwIfErrorDiagnostics(kind: UserErrorKind, diagnostics: readonly Diagnostic[]): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  throwIfAnyFault(
    kind,
    errors.map(({ code, message, fix }) => ({ code, message, fix })),
  );
}

export const invalidFieldError = (field: string, message: string, fix: string): UserError =>
  new UserError('invalid', { code: 'field-invalid', field, message, fix });

/** The error suggests an id from `known` if one is close to `id`, and otherwise gives `fix`. */
export const notFoundError = (
  noun: string,
  id: string,
  { known = [], field, fix }: { known?: readonly string[]; field?: string; fix: string },
): UserError =>
  new UserError('not-found', {
    code: `${noun}-unknown`,
    field,
    message: `There is no ${noun} "${id}".`,
    fix: suggest(id, known, fix),
  });

/** The code of a system call's or a library's error, such as ENOENT. */
export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && !(error instanceof UserError) && 'code' in error ? asString(error.code) : undefined;

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const diskFullError = (path: string) =>
  new UserError('out-of-space', {
    code: 'store-full',
    message: `${path} could not be written: its disk is full or failing.`,
    fix: 'Free some space and try again. What was stored before is safe.',
  });
