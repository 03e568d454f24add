import { unique, withTilde } from '@bindery/engine';
import { type App, DEFAULT_PROFILE, resolveProject, type RunContext } from '../../core';
import { inWriteTransaction } from '../../db/open';
import { invalidField, throwIfAny, UserError } from '../../system/user-error';
import { describeFileChange } from './describe';
import { planHost } from './plan';
import { isChanged, type PlannedFile } from './plan-file';
import { HOST_IDS, type SyncRequest, type SyncResult } from './schema';
import { readSyncState, fileChangeForState, syncStateFolder, syncStatePath } from './state';
import { type FileChange, SyncJournal } from './transaction';
import { undoKeepingLaterEdits } from './undo';

// The database's write lock keeps other processes out, and is released even by a crash.
const withSyncLock = (
  app: Pick<App, 'db' | 'host' | 'stateDir'>,
  root: string,
  change: (history: SyncJournal) => void,
) =>
  inWriteTransaction(app.db, () => {
    const history = new SyncJournal(syncStateFolder(app, root));
    history.recover();
    change(history);
  });

function restore(app: RunContext, root: string, write: boolean): SyncResult {
  const undone = new SyncJournal(syncStateFolder(app, root)).changesToUndoLast();
  if (!undone)
    throw new UserError('not-found', {
      code: 'sync-unknown',
      message: 'Nothing has been synced here, so there is nothing to restore.',
      fix: 'Run it in the folder that was synced.',
    });
  const adjust = (undo: FileChange) => undoKeepingLaterEdits(app, root, undo);
  const files = undone
    .filter(({ path }) => path !== syncStatePath(app, root))
    .map((file) => describeFileChange(app, root, adjust(file)));
  if (write) withSyncLock(app, root, (history) => history.restore(adjust));
  return { root, written: write, current: false, files, notes: [] };
}

function throwIfConflicts(app: Pick<App, 'host'>, files: readonly PlannedFile[]): void {
  throwIfAny(
    'conflict',
    files.flatMap(({ named, refusal }) =>
      refusal
        ? {
            code: 'sync-conflict',
            message: `Nothing was written, because of ${withTilde(named, app.host.home)}: ${refusal}.`,
            fix: 'Then sync again.',
          }
        : [],
    ),
  );
  const changes = files.filter(isChanged);
  const twice = changes.find(({ path }, index) => changes.findIndex((other) => other.path === path) < index);
  if (twice)
    throw new UserError('conflict', {
      code: 'sync-conflict',
      message: `Two hosts share ${twice.path} through a link.`,
      fix: 'Sync one of them.',
    });
}

export function syncHosts(
  app: App,
  { hosts = [], profile, personal, write = false, restore: undo, ...place }: SyncRequest,
): SyncResult {
  const { root } = resolveProject(app, place, { trusted: true, guess: !write });
  if (write) withSyncLock(app, root, () => undefined);
  if (undo) return restore(app, root, write);

  const state = readSyncState(app, root);
  const chosen = hosts.length ? unique(hosts) : HOST_IDS.filter((id) => id in state);
  if (!chosen.length)
    throw invalidField(
      'hosts',
      'No host is named, and none was synced here before.',
      `Name one of ${HOST_IDS.join(', ')}.`,
    );
  const plans = chosen.map((id) => ({
    id,
    ...planHost(
      app,
      root,
      id,
      { profile: profile ?? state[id]?.profile ?? DEFAULT_PROFILE, personal: personal ?? state[id]?.personal },
      state[id],
    ),
  }));
  const files = plans.flatMap((plan) => plan.files);
  const changes = files.filter(isChanged);
  const result = {
    root,
    written: write,
    current: !changes.length && !files.some(({ refusal }) => refusal),
    files: files.map((file) => describeFileChange(app, root, file)),
    notes: unique(plans.flatMap(({ notes }) => notes)),
  };
  if (!write) return result;

  throwIfConflicts(app, files);
  withSyncLock(app, root, (history) => {
    // The state is one more file of the change, so it can never disagree with the others.
    const next = fileChangeForState(app, root, Object.fromEntries(plans.map((plan) => [plan.id, plan.state])));
    if (changes.length || isChanged(next)) history.commit([...changes, next]);
  });
  return result;
}
