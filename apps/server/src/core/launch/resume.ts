import { followLinks, isInside } from '@bindery/engine';
import { type Failure, isWarmUp, type LaunchRequest } from '@bindery/schema';
import { findLaunches, type LaunchRow } from '../../db/launches';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { NEVER_GUESS_PROJECT, requireAbsolutePath, resolveProject } from '../view/place';
import { findCurrentFolderOfLaunch } from './folder-now';
import type { PreparedLaunch } from './prepared';
import { requireLaunch } from './records';

const cannotResume = (message: string, fix: string) =>
  new UserError('conflict', { code: 'resume-impossible', field: 'resume', message, fix });

export const LAST_LAUNCH_KEYWORD = 'last';
const RECENT_LAUNCHES = 200;

/** `last` means the latest launch in the project that has a session, of the Profile and harness if those are named. */
export function resolveResumeLast(app: App, request: LaunchRequest): LaunchRequest {
  if (request.resume !== LAST_LAUNCH_KEYWORD) return request;
  const { profile, harness } = request;
  const place = resolveProject(app, request, NEVER_GUESS_PROJECT);
  const last = findLaunches(app.db, { project: place.id ?? undefined, profile, harness }, RECENT_LAUNCHES).find(
    ({ sessionId, cwd, details }) =>
      sessionId && !isWarmUp(details ?? {}) && (place.id !== null || isInside(cwd, place.root)),
  );
  if (last) return { ...request, resume: last.id, cwd: undefined };
  throw cannotResume(
    `No launch${profile ? ` of ${profile}` : ''} in ${place.id ?? place.root} has a session to resume.`,
    'List them with "bindery launches", or launch without resume.',
  );
}

export function requireResumableLaunch(app: Pick<App, 'db'>, id: string): LaunchRow {
  const past = requireLaunch(app, id, 'resume');
  if (past.status === 'running')
    throw new UserError('conflict', {
      code: 'session-busy',
      field: 'resume',
      message: `Launch ${id} is still running.`,
      fix: 'Wait for it to end, or cancel it.',
    });
  if (!past.sessionId)
    throw cannotResume(`Launch ${id} has no session that Bindery knows of.`, 'Launch without resume.');
  return past;
}

/** The request of a follow-up, with what it leaves out taken from the launch that it resumes. */
export function fillRequestFromResumedLaunch(app: App, asked: LaunchRequest, past: LaunchRow): LaunchRequest {
  const { cwd, project } = findCurrentFolderOfLaunch(app, past);
  const askedFolder = asked.cwd === undefined ? cwd : followLinks(app.host, requireAbsolutePath(app, asked.cwd, 'cwd'));
  if ((asked.harness ?? past.harness) !== past.harness || askedFolder !== cwd)
    throw cannotResume(`That session belongs to ${past.harness} in ${cwd}.`, 'Leave out harness and cwd.');
  const details = past.details ?? {};
  return {
    ...app.hooks.reduce((all, hook) => ({ ...all, ...hook.beforeResume?.(asked, details) }), asked),
    profile: asked.profile ?? past.profile,
    harness: past.harness,
    project: asked.project ?? project,
    cwd,
    model: asked.model ?? details.options?.model,
    strict: asked.strict ?? details.options?.strict,
    permissions: asked.permissions ?? details.options?.permissions,
    decisionTimeoutSeconds: asked.decisionTimeoutSeconds ?? details.options?.decisionTimeoutSeconds,
    // An older record shows the choice only by its prompt.
    keepTranscript: asked.keepTranscript ?? details.options?.keepTranscript ?? (past.prompt !== null || undefined),
  };
}

/** An overlay lasts for one launch. Its end must not go unnoticed, since a role may now mean another resource. */
export function warnOfEndedOverlay({ overlay }: LaunchRequest, past: LaunchRow | undefined): Failure[] {
  if (overlay || !Object.values(past?.details?.options?.overlay ?? {}).some(Boolean)) return [];
  return [
    {
      code: 'overlay-ended',
      message: `The notes and bindings given to launch ${past?.id} were for that launch only, so this one goes without them.`,
      fix: 'To keep them, give them again with --note and --bind, or as overlay.',
    },
  ];
}

export function throwIfSessionCannotChangeFolder({ resumed, harness, view }: PreparedLaunch): void {
  const { cwd } = view.project;
  if (resumed && resumed.cwd !== cwd && harness.tiesSessionsToFolder)
    throw cannotResume(
      `${harness.name} ties a session to its folder. This one ran in ${resumed.cwd}, and would now run in ${cwd}.`,
      `Launch without resume. Or move the folder back to ${resumed.cwd}, run "bindery relink" there, and resume.`,
    );
}
