import type { Failure } from '@bindery/schema';
import { oneLine } from '@bindery/engine';
import type { OpenAppOptions } from '../core/app';
import { stripControlChars } from '../core/text/terminal';
import { userErrorFromSystemError } from '../db/errors';
import { errorMessage } from '../system/user-error';

/** A session must not wait long for a locked store. */
export const SESSION_LOCK_WAIT: OpenAppOptions = { lockWaitMs: 1500 };

type Trouble = Pick<Failure, 'message' | 'fix'>;

export function faultFromError(error: unknown, databasePath: string): Trouble {
  const known = userErrorFromSystemError(error, databasePath);
  return known?.faults[0] ?? { message: errorMessage(error), fix: 'Run "bindery doctor".' };
}

/** All that a shim or a hook ever says is one line. */
export function formatOneLineWarning(outcome: string, [first, ...others]: readonly Trouble[]): string {
  const more = others.length ? ` "bindery explain --via shim" lists ${others.length} more.` : '';
  return stripControlChars(oneLine(`bindery: ${outcome}. ${first?.message} ${first?.fix}${more}`));
}
