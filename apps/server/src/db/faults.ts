import { dirname } from 'node:path';
import { errorCode, Refusal } from '../system/user-error';

/** Words for the ways in which the disk or the database file can fail. Undefined for any other error. */
export function storeRefusal(error: unknown, path: string): Refusal | undefined {
  const code = errorCode(error) ?? '';
  const refusal = (status: number, name: string, message: string, fix: string) =>
    new Refusal(status, { code: name, message, fix });
  if (/^(SQLITE_FULL|ENOSPC|EFBIG|EDQUOT|SQLITE_IOERR)/.test(code))
    return refusal(
      507,
      'store-full',
      `${path} could not be written: its disk is full or failing.`,
      'Free some space and try again. What was stored before is safe.',
    );
  if (/^(SQLITE_READONLY|SQLITE_CANTOPEN|EACCES|EROFS|EPERM|ENOTDIR|EEXIST|EISDIR)/.test(code))
    return refusal(
      503,
      'store-read-only',
      `Bindery cannot write to ${dirname(path)} (${code}).`,
      'Make it a writable folder, or set BINDERY_HOME to one.',
    );
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return refusal(
      503,
      'store-corrupt',
      `${path} is damaged, and was left as it is.`,
      'Put a backup in its place, or move it aside and apply your manifest again.',
    );
  if (code.startsWith('SQLITE_BUSY'))
    return refusal(503, 'store-busy', `Another program has kept ${path} locked.`, 'Close that program and try again.');
  return undefined;
}
