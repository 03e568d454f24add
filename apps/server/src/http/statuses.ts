import type { Problem } from '@bindery/schema';
import { STATUS_CODES } from 'node:http';
import type { UserErrorKind, UserError } from '../system/user-error';

const STATUSES: Record<UserErrorKind, number> = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'wrong-method': 405,
  conflict: 409,
  outdated: 412,
  'too-large': 413,
  invalid: 422,
  'too-many': 429,
  defect: 500,
  'program-failed': 502,
  unavailable: 503,
  'out-of-space': 507,
};

/** An error as RFC 9457 has it. The command prints the same with --json. */
export function problemDetailsOf({ kind, faults, message, extras }: UserError): Problem {
  const [{ code, field, line, fix }] = faults;
  const status = STATUSES[kind];
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    fix,
    field,
    line,
    errors: faults.length > 1 ? [...faults] : undefined,
    ...extras,
  };
}
