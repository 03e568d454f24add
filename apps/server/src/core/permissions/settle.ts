import type { Denial, PermissionDecision } from '@bindery/schema';
import { launchById, updateLaunch } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { permissionRequestById, savePermissionDecision } from '../../db/permission-requests';
import type { App } from '../app';
import type { NewEvent } from '../event-log';

const KEPT_SUBJECT_LENGTH = 500;
const MAX_DECISIONS_IN_RECORD = 1000;

export type PermissionOutcome = Pick<PermissionDecision, 'decision' | 'by' | 'message'>;

/** Gives a request its decision, in the launch's record too. Returns undefined if it has one already. */
export const settlePermissionRequest = (
  { db, machine }: Pick<App, 'db' | 'machine'>,
  id: string,
  outcome: PermissionOutcome,
): PermissionDecision | undefined =>
  inWriteTransaction(db, () => {
    const row = permissionRequestById(db, id);
    if (!row?.call) return undefined;
    const { tool, subject } = row.call;
    const decision = {
      id,
      tool,
      subject: subject.length > KEPT_SUBJECT_LENGTH ? `${subject.slice(0, KEPT_SUBJECT_LENGTH)}… [cut]` : subject,
      ...outcome,
      askedAt: row.askedAt,
      decidedAt: machine.now().toISOString(),
    };
    savePermissionDecision(db, decision);
    const details = launchById(db, row.launch)?.details;
    const decisions = [...(details?.decisions ?? []), decision].slice(-MAX_DECISIONS_IN_RECORD);
    updateLaunch(db, row.launch, { details: { ...details, decisions } });
    return decision;
  });

/** Any reader gets this event, so it does not say what was asked for. */
export const permissionDecidedEvent = ({ id, tool, decision, by }: PermissionDecision): NewEvent => ({
  type: 'permission.decided',
  payload: { id, tool, decision, by },
});

const DENIAL_FIXES: Partial<Record<PermissionDecision['by'], string>> = {
  user: 'You denied it. To be asked again, resume the launch.',
  timeout: 'Nobody decided in time. Resume the launch, or raise decisionTimeoutSeconds (--decision-timeout).',
  'launch-end': 'The launch ended before anyone decided. To be asked again, resume it.',
};

/** A call that the harness took back by itself was not denied. */
export const denialsAmong = (decisions: readonly PermissionDecision[]): Denial[] =>
  decisions.flatMap(({ tool, subject, decision, by }) => {
    const fix = DENIAL_FIXES[by];
    return decision === 'deny' && fix ? { tool, subject, fix } : [];
  });
