import { unique, withTilde } from '@bindery/engine';
import { type App, DEFAULT_PROFILE_ID, resolveProject } from '../../core';
import { invalidFieldError, throwIfAnyFault, UserError } from '../../system/user-error';
import { describeFileChange } from './describe';
import { hashOfPreviewedChanges, throwIfChangedSincePreview, withSyncLock } from './lock';
import { planSyncForHost } from './plan';
import { wouldChangeFile, type PlannedFileEdit } from './plan-file';
import { restoreLastSync } from './restore';
import { SYNC_HOST_IDS, type SyncRequest, type SyncResult } from './schema';
import { readSyncState, planSyncStateWrite } from './state';

function throwIfConflicts(app: Pick<App, 'host'>, files: readonly PlannedFileEdit[]): void {
  throwIfAnyFault(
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
  const changes = files.filter(wouldChangeFile);
  const twice = changes.find(({ path }, index) => changes.findIndex((other) => other.path === path) < index);
  if (twice)
    throw new UserError('conflict', {
      code: 'sync-conflict',
      message: `Two hosts share ${twice.path} through a link.`,
      fix: 'Sync one of them.',
    });
}

function planHosts(
  app: App,
  place: { id: string | null; root: string },
  { hosts = [], profile, personal }: SyncRequest,
) {
  const state = readSyncState(app, place.root);
  const chosen = hosts.length ? unique(hosts) : SYNC_HOST_IDS.filter((id) => id in state);
  if (!chosen.length)
    throw invalidFieldError(
      'hosts',
      'No host is named, and none was synced here before.',
      `Name one of ${SYNC_HOST_IDS.join(', ')}.`,
    );
  return chosen.map((id) => ({
    id,
    ...planSyncForHost(
      app,
      place,
      id,
      { profile: profile ?? state[id]?.profile ?? DEFAULT_PROFILE_ID, personal: personal ?? state[id]?.personal },
      state[id],
    ),
  }));
}

export function syncHosts(app: App, request: SyncRequest): SyncResult {
  const { write = false, project, cwd } = request;
  const place = resolveProject(app, { project, cwd }, { trusted: true, guess: !write });
  const { root } = place;
  if (write) withSyncLock(app, root, () => undefined);
  if (request.restore) return restoreLastSync(app, root, request);

  const plans = app.files.track(() => planHosts(app, place, request));
  const hosts = plans.map(({ id }) => id);
  const files = plans.flatMap((plan) => plan.files);
  const changes = files.filter(wouldChangeFile);
  const result = {
    root,
    hosts,
    hash: hashOfPreviewedChanges([root, hosts], changes),
    written: write,
    current: !changes.length && !files.some(({ refusal }) => refusal),
    files: files.map((file) => describeFileChange(app, root, file)),
    notes: unique(plans.flatMap(({ notes }) => notes)),
  };
  if (!write) return result;

  throwIfConflicts(app, files);
  throwIfChangedSincePreview(request.hash, result.hash);
  withSyncLock(app, root, (history) => {
    // The state is one more file of the change, so it can never disagree with the others.
    const next = planSyncStateWrite(app, root, Object.fromEntries(plans.map((plan) => [plan.id, plan.state])));
    if (changes.length || wouldChangeFile(next)) history.commit([...changes, next], hosts);
  });
  return result;
}
