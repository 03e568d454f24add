import { isInside } from '@bindery/engine';
import { dirname } from 'node:path';
import { diskFullError, errorCode, UserError } from '../system/user-error';

const readOnly = (path: string, code: string) =>
  new UserError('unavailable', {
    code: 'store-read-only',
    message: `Bindery cannot write to ${path} (${code}).`,
    fix: 'Make it a writable folder, or set BINDERY_HOME to one.',
  });

/** Turns a SQLite error into one with a cause and a fix. Returns undefined for any other error. */
export function userErrorFromSqliteError(error: unknown, path: string): UserError | undefined {
  const code = errorCode(error) ?? '';
  if (/^SQLITE_(FULL|IOERR)/.test(code)) return diskFullError(path);
  if (/^SQLITE_(READONLY|CANTOPEN)/.test(code)) return readOnly(dirname(path), code);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return new UserError('unavailable', {
      code: 'store-corrupt',
      message: `${path} is damaged, and was left as it is.`,
      fix: 'Put a backup in its place, or move it aside and apply your manifest again.',
    });
  if (code.startsWith('SQLITE_BUSY'))
    return new UserError('unavailable', {
      code: 'store-busy',
      message: `Another program has kept ${path} locked.`,
      fix: 'Close that program and try again.',
    });
  return undefined;
}

/** A failed file operation names its own file. Only one in `stateDir`, or on the way there, is the store's fault. */
export function userErrorFromFileError(error: unknown, stateDir: string): UserError | undefined {
  const code = errorCode(error) ?? '';
  const isFull = /^(ENOSPC|EFBIG|EDQUOT)$/.test(code);
  if (!isFull && !/^(EACCES|EROFS|EPERM|ENOTDIR|EEXIST|EISDIR)$/.test(code)) return undefined;
  // A write to a file that is already open gives no path.
  const { path, syscall } = error as NodeJS.ErrnoException;
  if (isFull) return diskFullError(path ?? 'A file');
  if (path && isInside(stateDir, path)) return readOnly(stateDir, code);
  if (path && isInside(path, stateDir)) return readOnly(dirname(path), code);
  return new UserError('conflict', {
    code: 'write-failed',
    message: `${path ?? 'A file'} could not be used: ${syscall ?? 'the call'} gave ${code}.`,
    fix: 'Check that it is the kind of file or folder that belongs there, and that you may change it.',
  });
}

/** Turns any error into one that the user can act on. Returns undefined for a defect in Bindery. */
export const userErrorFromSystemError = (error: unknown, databasePath: string): UserError | undefined =>
  error instanceof UserError
    ? error
    : (userErrorFromSqliteError(error, databasePath) ?? userErrorFromFileError(error, dirname(databasePath)));
