import { compareText } from '@bindery/engine';
import type { Page } from '@bindery/schema';
import { UserError } from '../system/user-error';

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string;
}

/** Pages by a sort key rather than a position, so that an insertion between two pages repeats and skips nothing. */
export function paginateBySortKey<Member>(
  members: readonly Member[],
  keyOf: (member: Member) => string,
  { limit, cursor }: PageRequest,
): Page<Member> {
  const after = cursor === undefined ? undefined : Buffer.from(cursor, 'base64url').toString();
  const rest = members
    .filter((member) => after === undefined || keyOf(member) > after)
    .sort((a, b) => compareText(keyOf(a), keyOf(b)));
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  return {
    items: rest.slice(0, limit),
    next: last === undefined ? null : Buffer.from(keyOf(last)).toString('base64url'),
  };
}

/** For a list that is paged by row number. */
export function parseNumericCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw new UserError('malformed', {
    code: 'field-invalid',
    field: 'cursor',
    message: 'This is not a cursor.',
    fix: 'Use the "next" of the page before.',
  });
}
