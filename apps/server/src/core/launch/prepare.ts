import type { Resumption } from '@bindery/engine';
import type { Diagnostic, Failure, LaunchDetails, LaunchRequest } from '@bindery/schema';
import { type LaunchRow, textHeldBy } from '../../db/launches';
import { Refusal } from '../../system/user-error';
import type { App } from '../app';
import { type Compiled, compileView, type ExplainRequest } from '../view/compile';
import { learnVersion } from '../view/harness-version';
import type { Arrangement, Launching } from '../hooks';
import { requireLaunch } from './records';

export interface Launchable extends Compiled {
  readonly program: string;
}

export interface Prepared extends Launchable {
  readonly resumed: LaunchRow | undefined;
  readonly resume: Resumption | undefined;
  readonly details: LaunchDetails;
  readonly notices: readonly Failure[];
  /** Gives back what the modules lent. Whoever holds a Prepared must call it once. */
  readonly release: (launchId?: string) => Promise<Failure[]>;
}

export interface Preparing extends Pick<ExplainRequest, 'mode' | 'lasting'> {
  readonly guess?: boolean;
  readonly tell?: Launching['tell'];
}

const cannotResume = (message: string, fix: string) =>
  new Refusal(409, { code: 'resume-impossible', field: 'resume', message, fix });

function resumable(app: App, id: string): LaunchRow {
  const past = requireLaunch(app, id, 'resume');
  if (past.status === 'running')
    throw new Refusal(409, {
      code: 'session-busy',
      field: 'resume',
      message: `Launch ${id} is still running.`,
      fix: 'Wait for it to end, or cancel it.',
    });
  if (!past.sessionId)
    throw cannotResume(`Launch ${id} has no session that Bindery knows of.`, 'Launch without resume.');
  return past;
}

function refuseBlocked(diagnostics: readonly Diagnostic[], strict: LaunchRequest['strict']): void {
  const blocking = diagnostics.filter(
    ({ severity, code }) =>
      severity === 'error' || (severity === 'warning' && (Array.isArray(strict) ? strict.includes(code) : strict)),
  );
  const [first] = blocking;
  if (first)
    throw new Refusal(409, { code: first.code, message: first.message, fix: first.fix }, { diagnostics: blocking });
}

/** The View, with everything checked that could stop the launch. */
export async function compileChecked(
  app: App,
  request: LaunchRequest,
  { guess = false, mode, lasting }: Preparing,
): Promise<Launchable> {
  const compile = () => compileView(app, { ...request, mode, lasting }, { trusted: true, guess });
  let compiled = await compile();
  const { project, harness } = compiled.view;
  if (app.host.stat(project.cwd)?.kind !== 'directory')
    throw new Refusal(409, {
      code: 'folder-missing',
      message: `The project's folder ${project.cwd} does not exist.`,
      fix: "Correct the project's root.",
    });
  refuseBlocked(compiled.view.diagnostics, request.strict);

  const program = harness.path ?? harness.id;
  // The version is part of the View, so a View compiled before it was known is compiled again.
  if (!request.dryRun && harness.version === null && (await learnVersion(app, program))) {
    compiled = await compile();
    refuseBlocked(compiled.view.diagnostics, request.strict);
  }
  return { ...compiled, program };
}

function withArrangement(prepared: Prepared, { resume, details, notices = [], release }: Arrangement): Prepared {
  return {
    ...prepared,
    resume: resume ?? prepared.resume,
    details: { ...prepared.details, ...details },
    notices: [...prepared.notices, ...notices],
    release: async (launchId) => [...((await release?.(launchId)) ?? []), ...(await prepared.release(launchId))],
  };
}

/** Everything up to the moment of starting. A dry run stops here, having run no program. */
export async function prepareLaunch(app: App, asked: LaunchRequest, options: Preparing = {}): Promise<Prepared> {
  const resumed = asked.resume === undefined ? undefined : resumable(app, asked.resume);
  const folder = resumed && (resumed.details?.askedIn ?? resumed.cwd);
  const request = resumed
    ? {
        ...asked,
        profile: asked.profile ?? resumed.profile,
        harness: asked.harness ?? resumed.harness,
        cwd: asked.cwd ?? folder,
        task: asked.task ?? resumed.details?.task,
      }
    : asked;
  const session = resumed?.sessionId;
  const launchable = await compileChecked(app, request, options);
  let prepared: Prepared = {
    ...launchable,
    resumed,
    resume: session ? { sessionId: session, heldText: textHeldBy(app.db, session) } : undefined,
    details: { task: request.task },
    notices: launchable.view.diagnostics
      .filter(({ code }) => code === 'managed-policy')
      .map(({ code, message, fix }) => ({ code, message, fix })),
    release: () => Promise.resolve([]),
  };
  const { project, harness } = prepared.view;
  if (resumed && (resumed.harness !== harness.id || folder !== project.cwd))
    throw cannotResume(`That session belongs to ${resumed.harness} in ${folder}.`, 'Leave out harness and cwd.');

  try {
    for (const { arrange } of app.hooks) {
      const arrangement = await arrange?.(app, { request, prepared, tell: options.tell ?? (() => undefined) });
      if (arrangement) prepared = withArrangement(prepared, arrangement);
      if (arrangement?.cwd)
        prepared = {
          ...prepared,
          ...(await compileChecked(app, { ...request, cwd: arrangement.cwd }, options)),
          details: { ...prepared.details, askedIn: project.cwd },
        };
    }
    return prepared;
  } catch (error) {
    await prepared.release();
    throw error;
  }
}
