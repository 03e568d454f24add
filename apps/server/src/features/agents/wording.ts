// What a caller is told, in the same words over either protocol.
import type { BinderyEvent, Launch } from '@bindery/schema';
import type { App } from '../../core';
import { redactUserError, type UserError } from '../../system/user-error';

const MAX_PROGRESS_LENGTH = 200;

/** What went wrong in a call that has ended, if anything did. */
export function describeTrouble({ status, error, denials, notices }: Launch): string[] {
  const outcome = status === 'cancelled' ? 'The call was cancelled.' : 'The call failed.';
  return [
    ...(status === 'succeeded' ? [] : [error ? `${outcome} ${error.message} ${error.fix}` : outcome]),
    ...denials.map(({ tool, subject }) => `Denied, and so not done: ${tool}${subject ? ` ${subject}` : ''}`),
    ...(denials.length ? ['Only the user can grant these permissions.'] : []),
    ...notices.map(({ message }) => `Notice: ${message}`),
  ];
}

export function describeProgress({ type, payload }: BinderyEvent): string | undefined {
  if (type === 'permission.requested') return 'Waiting for the user to decide on a permission.';
  if (type === 'run.message') return String(payload.text).slice(0, MAX_PROGRESS_LENGTH);
  if (type === 'run.tool_call') return `${String(payload.tool)} ${String(payload.input)}`.slice(0, MAX_PROGRESS_LENGTH);
  return undefined;
}

export function describeRefusal({ scanner }: Pick<App, 'scanner'>, error: UserError): string {
  const { message, fix } = redactUserError(error, scanner);
  return `${message} ${fix}`;
}
