import { type Diagnostic, type Fault, type Problem, suggest } from '@bindery/schema';

type Extras = Pick<Problem, 'diagnostics' | 'usedBy' | 'blockedBy'>;

const LISTED_FAULTS = 50;

export function describeFault({ line, field, message }: Fault): string {
  const place = [line && `line ${line}`, field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** A mistake that the user can mend. Any other exception is a defect. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly faults: readonly [Fault, ...Fault[]];

  constructor(status: number, faults: Fault | readonly [Fault, ...Fault[]], extras: Extras = {}) {
    const all = 'code' in faults ? ([faults] as const) : faults;
    const [{ code, field, line, fix }] = all;
    super(describeFault(all[0]));
    this.faults = [all[0], ...all.slice(1, LISTED_FAULTS)];
    this.problem = {
      type: 'about:blank',
      // Loaded here, since most commands refuse nothing and need no HTTP.
      title: process.getBuiltinModule('node:http').STATUS_CODES[status] ?? 'Error',
      status,
      code,
      detail: this.message,
      fix,
      field,
      line,
      errors: all.length > 1 ? [...this.faults] : undefined,
      ...extras,
    };
  }
}

export function refuseAny(status: number, [first, ...rest]: readonly Fault[]): void {
  if (first) throw new Refusal(status, [first, ...rest]);
}

/** Refuses if any of these is an error. */
export function refuseErrors(status: number, diagnostics: readonly Diagnostic[]): void {
  refuseAny(
    status,
    diagnostics.flatMap(({ severity, code, message, fix }) => (severity === 'error' ? { code, message, fix } : [])),
  );
}

export const invalidField = (field: string, message: string, fix: string): Refusal =>
  new Refusal(422, { code: 'field-invalid', field, message, fix });

/** `fix` is given unless one of `known` is nearly `id`. */
export const notFound = (
  noun: string,
  id: string,
  { known = [], field, fix }: { known?: readonly string[]; field?: string; fix: string },
): Refusal =>
  new Refusal(404, {
    code: `${noun}-unknown`,
    field,
    message: `There is no ${noun} "${id}".`,
    fix: suggest(id, known, fix),
  });

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
