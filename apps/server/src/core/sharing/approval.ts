import { approvalHash, PROJECT_FILE, withTilde } from '@bindery/engine';
import type { Approval } from '@bindery/schema';
import { deleteApprovals, saveApproval } from '../../db/checkouts';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { resolveProject } from '../view/place';
import type { ProjectOrFolderRequest } from '../view/request';
import { loadProjectConfig } from './project-config';
import { groupFieldsForApproval, type ApprovalState } from './trust';

function requireTrust(app: App, request: ProjectOrFolderRequest, trusted = true): ApprovalState {
  const place = resolveProject(app, request, { trusted, guess: true });
  const ofFeatures = app.hooks.flatMap(({ approvalAt }) => approvalAt?.(app, place.cwd) ?? []);
  if (ofFeatures[0]) return ofFeatures[0];
  const { trust, diagnostics } = loadProjectConfig(app, place);
  if (trust) return trust;
  const [broken] = diagnostics;
  if (broken) throw new UserError('invalid', broken);
  throw new UserError('not-found', {
    code: 'project-file-missing',
    message: `${withTilde(place.root, app.machine.home)} has no ${PROJECT_FILE}.`,
    fix: 'There is nothing to approve here.',
  });
}

const describeTrust = ({ path, hash, approved, fields }: ApprovalState): Approval => ({
  path,
  hash,
  approved,
  fields: fields.map(({ field, why, value, line }) => ({
    field,
    why,
    value: typeof value === 'string' ? value : JSON.stringify(value),
    line,
  })),
});

export const listFieldsAwaitingApproval = (app: App, request: ProjectOrFolderRequest, trusted: boolean): Approval =>
  describeTrust(requireTrust(app, request, trusted));

/** `hash` is that of the review, so that what is approved is exactly what was shown. */
export function approveProjectFileFields(
  app: App,
  { hash, ...request }: ProjectOrFolderRequest & { hash: string },
): Approval {
  const trust = requireTrust(app, request);
  if (hash !== trust.hash)
    throw new UserError('conflict', {
      code: 'edit-conflict',
      field: 'hash',
      message: 'The file has changed since you reviewed it.',
      fix: 'Review it again.',
    });
  app.events.logging({ type: 'approval.changed', payload: { root: trust.root, approved: true } }, () => {
    const approvedAt = app.machine.now().toISOString();
    for (const group of groupFieldsForApproval(trust.fields))
      saveApproval(app.db, { root: trust.root, hash: approvalHash(group), approvedAt });
  });
  return describeTrust({ ...trust, approved: true });
}

export function revokeApproval(app: App, request: ProjectOrFolderRequest): Approval {
  const trust = requireTrust(app, request);
  app.events.logging({ type: 'approval.changed', payload: { root: trust.root, approved: false } }, () =>
    deleteApprovals(app.db, trust.root),
  );
  return describeTrust({ ...trust, approved: !trust.fields.length });
}
