import type { Diagnostic, LaunchDetails, LaunchRequest } from '@bindery/schema';
import { lastTextHashGivenToSession } from '../../db/launches';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import type { LaunchHookChanges, LaunchContext } from '../hooks';
import { throwIfHarnessCannotAsk } from '../permissions/mode';
import { compileViewForLaunch } from '../view/for-launch';
import { detectHarnessVersion } from '../view/harness-version';
import type { ExplainRequest } from '../view/request';
import { compileWithoutStalling } from '../view/without-stalling';
import type { LaunchableView, PreparedLaunch } from './prepared';
import {
  fillRequestFromResumedLaunch,
  warnOfEndedOverlay,
  requireResumableLaunch,
  throwIfSessionCannotChangeFolder,
  resolveResumeLast,
} from './resume';

export interface PrepareLaunchOptions extends Pick<ExplainRequest, 'mode' | 'withoutOverlays'> {
  readonly guess?: boolean;
  readonly tell?: LaunchContext['tell'];
}

function throwIfBlocked(diagnostics: readonly Diagnostic[], strict: LaunchRequest['strict']): void {
  const blocking = diagnostics.filter(
    ({ severity, code }) =>
      severity === 'error' || (severity === 'warning' && (Array.isArray(strict) ? strict.includes(code) : strict)),
  );
  const [first] = blocking;
  if (!first) return;
  const onlyWarnings = blocking.every(({ severity }) => severity === 'warning');
  const message = onlyWarnings ? `This launch is strict, so a warning blocks it. ${first.message}` : first.message;
  throw new UserError('conflict', { code: first.code, message, fix: first.fix }, { diagnostics: blocking });
}

/** The View, with everything checked that could stop the launch. */
export async function compileLaunchableView(
  app: App,
  request: LaunchRequest,
  { guess = false, mode = 'headless', withoutOverlays }: PrepareLaunchOptions,
): Promise<LaunchableView> {
  const compile = () =>
    compileWithoutStalling(compileViewForLaunch, app, { ...request, mode, withoutOverlays }, { trusted: true, guess });
  let compiled = await compile();
  const { project, harness } = compiled.view;
  if (app.host.stat(project.cwd)?.kind !== 'directory')
    throw new UserError('conflict', {
      code: 'folder-missing',
      message: `The project's folder ${project.cwd} does not exist.`,
      fix: "Correct the project's root.",
    });
  throwIfBlocked(compiled.view.diagnostics, request.strict);
  if (compiled.asks) throwIfHarnessCannotAsk(compiled.harness);

  const program = harness.path ?? harness.id;
  // The version is part of the View, so a View compiled before it was known is compiled again.
  if (!request.dryRun && harness.version === null && (await detectHarnessVersion(app, program))) {
    compiled = await compile();
    throwIfBlocked(compiled.view.diagnostics, request.strict);
  }
  return { ...compiled, program };
}

function withChanges(
  prepared: PreparedLaunch,
  { resume, details, notices = [], release }: LaunchHookChanges,
): PreparedLaunch {
  return {
    ...prepared,
    resume: resume ?? prepared.resume,
    details: { ...prepared.details, ...details },
    notices: [...prepared.notices, ...notices],
    release: async (launchId) => [...((await release?.(launchId)) ?? []), ...(await prepared.release(launchId))],
  };
}

function optionsOf(request: LaunchRequest): LaunchDetails {
  const { model, overlay, strict, keepTranscript, timeoutSeconds, permissions, decisionTimeoutSeconds } = request;
  const options = { model, overlay, strict, keepTranscript, timeoutSeconds, permissions, decisionTimeoutSeconds };
  return Object.values(options).some((value) => value !== undefined) ? { options } : {};
}

/** Everything up to the moment of starting. A dry run stops here, having run no program. */
export async function prepareLaunch(
  app: App,
  given: LaunchRequest,
  options: PrepareLaunchOptions = {},
): Promise<PreparedLaunch> {
  const asked = resolveResumeLast(app, given);
  const resumed = asked.resume === undefined ? undefined : requireResumableLaunch(app, asked.resume);
  const request = resumed ? fillRequestFromResumedLaunch(app, asked, resumed) : asked;
  const session = resumed?.sessionId;
  const launchable = await compileLaunchableView(app, request, options);
  let prepared: PreparedLaunch = {
    ...launchable,
    resumed,
    resume: session ? { sessionId: session, heldText: lastTextHashGivenToSession(app.db, session) } : undefined,
    details: optionsOf(request),
    notices: [
      ...launchable.view.diagnostics
        .filter(({ code }) => code === 'managed-policy')
        .map(({ code, message, fix }) => ({ code, message, fix })),
      ...warnOfEndedOverlay(asked, resumed),
    ],
    release: () => Promise.resolve([]),
  };
  const { project } = prepared.view;

  try {
    for (const { beforeLaunch } of app.hooks) {
      const changes = await beforeLaunch?.(app, { request, prepared, tell: options.tell ?? (() => undefined) });
      if (changes) prepared = withChanges(prepared, changes);
      if (changes?.cwd)
        prepared = {
          ...prepared,
          ...(await compileLaunchableView(app, { ...request, cwd: changes.cwd }, options)),
          details: { ...prepared.details, askedIn: project.cwd },
        };
    }
    throwIfSessionCannotChangeFolder(prepared);
    return prepared;
  } catch (error) {
    await prepared.release();
    throw error;
  }
}
