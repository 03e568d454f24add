// What a caller is told, in the same words over either protocol.
import type { BinderyEvent, Launch } from '@bindery/schema';
import type { App } from '../../core';
import { redactUserError, type UserError } from '../../system/user-error';

const MAX_PROGRESS_LENGTH = 200;

export const WAITING_FOR_USER = 'Waiting for the user to decide on a permission.';

/** Not the record's own type, so that workspaces can be left out of the features. */
type EndedCall = Launch & { readonly workspace?: { readonly path: string; readonly branch: string } };

/** What a caller needs beside the answer: what went wrong, and where to find work that is not in its own folder. */
export function describeAgentCallOutcome({ status, error, denials, notices, workspace }: EndedCall): string[] {
  const outcome = status === 'cancelled' ? 'The call was cancelled.' : 'The call failed.';
  return [
    ...(status === 'succeeded' ? [] : [error ? `${outcome} ${error.message} ${error.fix}` : outcome]),
    ...denials.map(({ tool, subject }) => `Denied, and so not done: ${tool}${subject ? ` ${subject}` : ''}`),
    ...(denials.length ? ['Only the user can grant these permissions.'] : []),
    ...notices.map(({ message }) => `Notice: ${message}`),
    ...(workspace ? [`The agent worked in ${workspace.path}, on the branch ${workspace.branch}.`] : []),
  ];
}

export function describeProgress({ type, payload }: BinderyEvent): string | undefined {
  if (type === 'permission.requested') return WAITING_FOR_USER;
  if (type === 'permission.decided') return 'The permission has been decided.';
  if (type === 'run.message') return String(payload.text).slice(0, MAX_PROGRESS_LENGTH);
  if (type === 'run.tool_call') return `${String(payload.tool)} ${String(payload.input)}`.slice(0, MAX_PROGRESS_LENGTH);
  return undefined;
}

export function describeRefusal({ scanner }: Pick<App, 'scanner'>, error: UserError): string {
  const { message, fix } = redactUserError(error, scanner);
  return `${message} ${fix}`;
}
