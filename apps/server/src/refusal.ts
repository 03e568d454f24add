import type { Fault, Problem } from '@bindery/schema';

type Extras = Pick<Problem, 'diagnostics' | 'usedBy'>;

const LISTED_FAULTS = 50;

export function describeFault({ line, field, message }: Fault): string {
  const place = [line && `line ${line}`, field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** A mistake that the user can mend. Any other exception is a defect. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly faults: readonly Fault[];

  constructor(status: number, faults: Fault | readonly [Fault, ...Fault[]], extras: Extras = {}) {
    const all = 'code' in faults ? ([faults] as const) : faults;
    const [{ code, field, line, fix }] = all;
    super(describeFault(all[0]));
    this.faults = all.slice(0, LISTED_FAULTS);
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

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
