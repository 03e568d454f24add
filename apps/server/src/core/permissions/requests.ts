// The user's side of asking: what waits, and deciding it.
import {
  describeDecision,
  type PermissionAnswer,
  type PermissionDecision,
  type PermissionRequest,
} from '@bindery/schema';
import { permissionRequestById, waitingPermissionRequests } from '../../db/permission-requests';
import { isProcessAlive } from '../../system/process-table';
import { invalidFieldError, notFoundError, UserError } from '../../system/user-error';
import type { App, AppWithStore } from '../app';
import { cleanUpAbandonedLaunches } from '../launch/clean-up';
import { settlePermissionRequest } from './settle';

/** Nobody could act on a decision for a launch whose Bindery process was killed. */
async function denyAbandonedRequests(app: AppWithStore): Promise<void> {
  if (waitingPermissionRequests(app.db).some(({ launch }) => !isProcessAlive(launch.owner)))
    await cleanUpAbandonedLaunches(app);
}

export async function listWaitingPermissions(app: AppWithStore, launchId?: string): Promise<PermissionRequest[]> {
  await denyAbandonedRequests(app);
  return waitingPermissionRequests(app.db, launchId).flatMap(({ request, launch }) => {
    const { id, call, askedAt, expiresAt } = request;
    const { profile, project, harness, cwd } = launch;
    return call ? { id, launch: launch.id, profile, project, harness, cwd, ...call, askedAt, expiresAt } : [];
  });
}

/** The process that runs the launch finds the decision in the store, and tells its harness. */
export async function decidePermission(
  app: AppWithStore & Pick<App, 'scanner'>,
  id: string,
  { decision, message }: PermissionAnswer,
): Promise<PermissionDecision> {
  if (message !== undefined && decision !== 'deny')
    throw invalidFieldError('message', 'Only a denial carries a message to the agent.', 'Leave it out, or deny.');
  await denyAbandonedRequests(app);
  const made = settlePermissionRequest(app, id, {
    decision,
    by: 'user',
    message: message && app.scanner.redact(message),
  });
  app.events.wake();
  if (made) return made;
  const earlier = permissionRequestById(app.db, id)?.decision;
  if (!earlier)
    throw notFoundError('permission-request', id, { fix: 'List those that wait with GET /v1/permissions.' });
  throw new UserError('conflict', {
    code: 'permission-decided',
    message: `Request ${id} no longer waits. It was ${describeDecision(earlier)}.`,
    fix: 'A decision cannot be changed. To stop the agent, cancel its launch.',
  });
}
