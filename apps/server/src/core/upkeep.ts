import { durationSeconds } from '@bindery/schema';
import { join } from 'node:path';
import { backUpDatabase } from '../db/migrate';
import { inWriteTransaction } from '../db/open';
import {
  countHistoryChangesBefore,
  countLaunchesEndedBefore,
  countSessionsEndedBefore,
  deleteRecordsBefore,
} from '../db/prune';
import { replaceFileAtomicallyWith } from '../system/atomic-file';
import { errorMessage, UserError } from '../system/user-error';
import type { App } from './app';

/** Copies the database while other processes go on writing. The copy appears whole or not at all. */
export function backUpStore(
  { db, stateDir, machine, host }: Pick<App, 'db' | 'host' | 'machine' | 'stateDir'>,
  wanted = join(stateDir, 'backups/'),
): { path: string } {
  const isFolder = wanted.endsWith('/') || host.stat(wanted)?.kind === 'directory';
  const path = !isFolder ? wanted : join(wanted, `bindery-${machine.now().toISOString().replaceAll(':', '')}.db`);
  const cannotWrite = (cause: string) =>
    new UserError('conflict', {
      code: 'write-failed',
      message: `${path} ${cause}.`,
      fix: 'Name a new file, on a disk with space.',
    });
  if (host.stat(path)) throw cannotWrite('exists already');
  try {
    replaceFileAtomicallyWith(path, (staged) => backUpDatabase(db.$client, staged));
  } catch (error) {
    throw cannotWrite(`could not be written: ${errorMessage(error)}`);
  }
  return { path };
}

export function pruneRecords(
  app: Pick<App, 'db' | 'events' | 'machine'>,
  olderThan: string,
  dryRun = false,
): { before: string; launches: number; changes: number; sessions: number; dryRun: boolean } {
  const before = new Date(Math.max(0, app.machine.now().getTime() - durationSeconds(olderThan) * 1000)).toISOString();
  return inWriteTransaction(app.db, () => {
    const launches = countLaunchesEndedBefore(app.db, before);
    const changes = countHistoryChangesBefore(app.db, before);
    const sessions = countSessionsEndedBefore(app.db, before);
    if (!dryRun) {
      deleteRecordsBefore(app.db, before);
      app.events.append({ type: 'records.pruned', payload: { before, launches, changes } });
    }
    return { before, launches, changes, sessions, dryRun };
  });
}
