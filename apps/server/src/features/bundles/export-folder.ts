import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { transactionFiles } from '../../db/transaction-files';
import { errorMessage, UserError } from '../../system/user-error';
import type { BundleFileCollector } from './export-files';

/** If anything fails, no file is left behind. An empty folder is filled and not replaced, since a shell may be in it. */
export function writeBundleFolder(
  { db, host }: Pick<App, 'db' | 'host'>,
  path: string,
  files: BundleFileCollector['files'],
): void {
  const writes = [...files].map(([name, { data, executable }]) => ({
    path: join(path, name),
    data,
    mode: executable ? 0o755 : undefined,
  }));
  inWriteTransaction(db, () => {
    try {
      // A folder that cannot be listed looks empty.
      if (host.list(path).length || writes.some((one) => lstatSync(one.path, { throwIfNoEntry: false })))
        throw new Error('it is no longer empty');
      transactionFiles().write(writes);
    } catch (error) {
      throw new UserError('conflict', {
        code: 'write-failed',
        field: 'path',
        message: `${path} could not be written: ${errorMessage(error)}`,
        fix: 'Choose another folder.',
      });
    }
  });
}
