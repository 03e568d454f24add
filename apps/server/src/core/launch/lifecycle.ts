import { branchOf, findCheckout } from '@bindery/engine';
import type { Launch } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { lastLaunchEvent } from '../../db/events';
import { findLaunches, insertLaunch, type LaunchRow, updateLaunch, viewIdOfLaunch } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { waitingPermissionRequests } from '../../db/permission-requests';
import { viewToStore } from '../../db/shared-views';
import { waitUntilStoreUnlocked } from '../../db/write-lock';
import { processIdentityOf } from '../../system/process-table';
import { UserError } from '../../system/user-error';
import type { App, AppWithCatalog } from '../app';
import { saveProjectFingerprints } from '../catalog/commit';
import type { NewEvent } from '../event-log';
import { denialsAmong, permissionDecidedEvent, settlePermissionRequest } from '../permissions/settle';
import type { LaunchEventBuffer } from './live-runs';
import type { PreparedLaunch } from './prepared';
import { launchFromRow, requireLaunch } from './records';
import type { LaunchOutcome } from './unsaved-outcome';

export interface LaunchHandle {
  readonly started: Launch;
  /** Adds the result. */
  readonly ended: Promise<Launch>;
}

export interface LaunchRecordFields {
  readonly mode: Launch['mode'];
  readonly prompt?: string;
  readonly requestId?: string;
}

/** The reader is loaded only now, so that no launch waits for it to start. */
async function withTranscript(app: Pick<App, 'db' | 'host' | 'scanner'>, ended: Launch): Promise<Launch> {
  const { launchesWithUsage, countUsageOfEndedLaunch } = await import('../usage/launches');
  if (requireLaunch(app, ended.id).status === 'running') return ended;
  await countUsageOfEndedLaunch(app, ended.id);
  return { ...ended, ...launchesWithUsage(app, [requireLaunch(app, ended.id)], true)[0], result: ended.result };
}

/** Opens the record and runs the launch in one of this process's slots. If it cannot begin, what was lent is given back. */
export async function recordAndRunLaunch(
  app: App,
  prepared: PreparedLaunch,
  recordFields: LaunchRecordFields,
  run: (row: LaunchRow, controller: AbortController, buffer: LaunchEventBuffer) => Promise<Launch>,
): Promise<LaunchHandle> {
  try {
    await waitUntilStoreUnlocked(app.db);
    app.runs.throwIfFull();
    const row = openLaunchRecord(app, prepared, recordFields);
    return {
      started: launchFromRow(row),
      ended: app.runs.track(row.id, async (controller, buffer) => {
        const ended = await run(row, controller, buffer);
        // The answer must not be lost over its figures, as when an upgrade has replaced the reader meanwhile.
        return withTranscript(app, ended).catch(() => ended);
      }),
    };
  } catch (error) {
    await prepared.release();
    throw error;
  }
}

export function openLaunchRecord(
  app: AppWithCatalog,
  prepared: Omit<PreparedLaunch, 'program' | 'release'>,
  { mode, prompt, requestId }: LaunchRecordFields,
): LaunchRow {
  const { resumed, resume, details, notices } = prepared;
  const view = { ...prepared.view, inputs: prepared.recordInputs() };
  const stored = viewToStore(view, details.askedIn && findCheckout(app.host, view.project.cwd)?.root);
  const summary = {
    profile: view.profile.id,
    project: view.project.id,
    harness: view.harness.id,
    mode,
    digest: view.digest,
  };
  const sessionId = resume?.fork ? undefined : resume?.sessionId;
  return inWriteTransaction(app.db, () => {
    const [busy] = sessionId ? findLaunches(app.db, { sessionId }, 1).filter(({ status }) => status === 'running') : [];
    if (busy)
      throw new UserError('conflict', {
        code: 'session-busy',
        field: 'resume',
        message: `Launch ${busy.id} is using this session.`,
        fix: 'Wait for it to end, or cancel it.',
      });
    prepared.admit?.();
    const row = insertLaunch(
      app.db,
      {
        ...summary,
        id: randomBytes(6).toString('hex'),
        viewId: stored.id,
        status: 'running',
        cwd: view.project.cwd,
        harnessVersion: view.harness.version,
        delivered: false,
        sessionId,
        resumedFrom: resumed?.id,
        denials: [],
        notices: [...notices],
        details: { ...details, branch: branchOf(app.host, view.project.cwd), viewValues: stored.values },
        startedAt: app.machine.now().toISOString(),
        prompt,
        owner: processIdentityOf(process.pid) ?? '',
      },
      stored.body,
    );
    const project = app.catalog.current.get('projects', row.project ?? '');
    if (project) saveProjectFingerprints(app, project.entry);
    const payload = { ...summary, viewId: viewIdOfLaunch(row) };
    app.events.append({ type: 'run.started', runId: row.id, sessionId, requestId, payload }, 1);
    return row;
  });
}

export const launchEndedEvent = ({
  status,
  exitCode,
  error,
  denials,
}: Pick<Launch, 'denials' | 'error' | 'exitCode' | 'status'>): NewEvent => ({
  type: 'run.ended',
  payload: { status, exitCode, error: error?.code, denials: denials.length },
});

/** Ends a record once, whoever gets there first. `lastSeq` is the number of the launch's latest event. */
export function closeLaunchRecord(
  app: Pick<App, 'db' | 'events' | 'machine'>,
  id: string,
  outcome: LaunchOutcome,
  lastSeq?: number,
): LaunchRow {
  return inWriteTransaction(app.db, () => {
    const before = requireLaunch(app, id);
    if (before.status !== 'running') return before;
    const unanswered = waitingPermissionRequests(app.db, id).flatMap(
      ({ request }) => settlePermissionRequest(app, request.id, { decision: 'deny', by: 'launch-end' }) ?? [],
    );
    const denials = [...(outcome.denials ?? []), ...denialsAmong(requireLaunch(app, id).details?.decisions ?? [])];
    updateLaunch(app.db, id, { endedAt: app.machine.now().toISOString(), ...outcome, denials });
    const row = requireLaunch(app, id);
    const last = lastLaunchEvent(app.db, id);
    const ids = { runId: id, sessionId: row.sessionId ?? undefined, requestId: last?.event.requestId };
    let seq = lastSeq ?? last?.id ?? 0;
    for (const decision of unanswered) app.events.append({ ...permissionDecidedEvent(decision), ...ids }, ++seq);
    app.events.append({ ...launchEndedEvent(row), ...ids }, ++seq);
    return row;
  });
}
