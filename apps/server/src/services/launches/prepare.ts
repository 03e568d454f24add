import type { Explanation, Harness } from '@bindery/engine';
import type { Diagnostic, Launch, LaunchRequest } from '@bindery/schema';
import type { LaunchRow } from '../../db/launches';
import { Refusal } from '../../refusal';
import type { App } from '../app';
import { compileView } from '../explain';
import { learnVersion } from '../harness-version';
import { requireLaunch } from './records';

export interface Prepared extends Explanation {
  readonly harness: Harness;
  readonly program: string;
  readonly resumed: LaunchRow | undefined;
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

/** Everything up to the moment of starting. A dry run stops here, having run no program. */
export async function prepareLaunch(
  app: App,
  request: Omit<LaunchRequest, 'prompt'>,
  { guess = false, mode }: { guess?: boolean; mode?: Launch['mode'] } = {},
): Promise<Prepared> {
  const resumed = request.resume === undefined ? undefined : resumable(app, request.resume);
  const defaults = resumed && {
    profile: request.profile ?? resumed.profile,
    harness: request.harness ?? resumed.harness,
    cwd: request.cwd ?? resumed.cwd,
  };
  const compile = () => compileView(app, { ...request, ...defaults, mode }, { trusted: true, guess });
  let compiled = await compile();
  const { project, harness } = compiled.view;
  if (resumed && (resumed.harness !== harness.id || resumed.cwd !== project.cwd))
    throw cannotResume(`That session belongs to ${resumed.harness} in ${resumed.cwd}.`, 'Leave out harness and cwd.');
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
  return { ...compiled, program, resumed };
}
