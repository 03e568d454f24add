import { isInside } from '@bindery/engine';
import { type AgentCaller, LaunchRequest, type ViewProject } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { type App, cleanUpAbandonedLaunches, type LaunchHandle, prepareLaunch, startHeadlessLaunch } from '../../core';
import { launchById, type LaunchRow } from '../../db/launches';
import { documentWithoutLineNumbers } from '../../sources/document';
import { validateDocument } from '../../sources/validate';
import { UserError } from '../../system/user-error';
import { throwIfProfileNotExposed, throwIfProfileNotExposedAt } from './exposure';
import { throwIfOverAgentCallLimit } from './limits';

export interface AgentCall {
  readonly profile: string;
  readonly place: ViewProject;
  readonly prompt: string;
  /** The id of an earlier call, whose conversation goes on. */
  readonly resume?: string;
  readonly caller: Omit<AgentCaller, 'conversation'>;
  /** The caller has given up, or is gone. */
  readonly signal?: AbortSignal;
}

export const cancelAgentCall = (app: Pick<App, 'runs'>, id: string): Promise<boolean> =>
  app.runs.stop(id, { status: 'cancelled', error: null });

/** The user's own sessions stay out of reach, and the error does not tell them from an id that is unknown. */
function requireEarlierCall(app: Pick<App, 'db'>, { profile, place }: AgentCall, id: string): LaunchRow {
  const past = launchById(app.db, id);
  const isHere =
    past?.project === place.id && (place.id !== null || isInside(past.details?.askedIn ?? past.cwd, place.root));
  if (past?.details?.caller && past.profile === profile && isHere) return past;
  throw new UserError('not-found', {
    code: 'agent-call-unknown',
    field: 'resume',
    message: `This is no earlier call to ${profile} in ${place.id ?? place.root}.`,
    fix: 'Give the id from an earlier answer, or leave it out to start a new conversation.',
  });
}

/** An ordinary headless launch, of which the caller chooses only the prompt and the conversation. */
export async function startAgentCall(app: App, call: AgentCall): Promise<LaunchHandle> {
  const { profile, place, prompt, signal } = call;
  throwIfProfileNotExposedAt(app, profile, place);
  // A call whose process was killed must not count, or hold its session.
  await cleanUpAbandonedLaunches(app);
  const past = call.resume === undefined ? undefined : requireEarlierCall(app, call, call.resume);
  const caller = { ...call.caller, conversation: past?.details?.caller?.conversation ?? randomUUID() };
  // Also before preparing, which may build a base or a worktree.
  throwIfOverAgentCallLimit(app.db, caller);
  // A call that failed before it had a session left nothing to resume.
  const from =
    past && (past.sessionId !== null || past.status === 'running')
      ? { resume: past.id }
      : { project: place.id ?? undefined, cwd: place.cwd };
  const request = validateDocument(LaunchRequest, documentWithoutLineNumbers({ profile, prompt, ...from }));
  const prepared = await prepareLaunch(app, request);
  const admit = () => {
    signal?.throwIfAborted();
    // A follow-up or a workspace may run in another checkout, which has a file of its own.
    throwIfProfileNotExposed(prepared.catalog, profile);
    throwIfOverAgentCallLimit(app.db, caller);
  };
  const handle = await startHeadlessLaunch(
    app,
    { ...prepared, details: { ...prepared.details, caller }, admit },
    { prompt },
  );
  const cancel = () => void cancelAgentCall(app, handle.started.id);
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  return { ...handle, ended: handle.ended.finally(() => signal?.removeEventListener('abort', cancel)) };
}
