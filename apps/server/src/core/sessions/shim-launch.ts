import { type Harness, hashOf, type Invocation, type Projection } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { launchMarkerVariables } from '../../system/launch-marks';
import { LAUNCH_ID_VARIABLE } from '../../system/process-tree';
import { exitCodeOf, type TerminalChildOptions, type TerminalExit } from '../../system/terminal-child';
import { errorMessage, UserError } from '../../system/user-error';
import type { App } from '../app';
import { cleanUpAbandonedLaunches } from '../launch/clean-up';
import { findSessionOfEndedLaunch, launchStatusOfExitCode } from '../launch/interactive';
import { onDemandTextDirOf, writeRunFiles } from '../launch/run-files';
import { runHarnessPreflightChecks } from '../launch/spawn-options';
import { compileViewForLaunch } from '../view/for-launch';
import { detectHarnessVersion } from '../view/harness-version';
import { NEVER_GUESS_PROJECT } from '../view/place';
import type { ViewForLaunch } from '../view/request';
import { ShimOrHookLaunchRecord, sessionStartWarnings } from './record';

export interface ShimInvocation {
  readonly harness: Harness;
  readonly program: string;
  readonly args: readonly string[];
  readonly invocation: Invocation;
}

export interface PreparedShimLaunch {
  readonly child: TerminalChildOptions;
  /** What the session lacks. */
  readonly troubles: readonly Failure[];
  /** Why there is no record. */
  readonly storeError: unknown;
  /** Closes the record, with the exit or with why the harness could not be started. */
  end(outcome: { exit: TerminalExit; wasStopped: boolean } | { error: unknown }): Promise<void>;
}

async function compileForShim(app: App, { harness, program, invocation }: ShimInvocation): Promise<ViewForLaunch> {
  // A locked store cannot keep the version.
  await detectHarnessVersion(app, program).catch(() => undefined);
  const { cwd, refusesServers } = invocation;
  const compiled = compileViewForLaunch(
    app,
    { harness: harness.id, cwd, via: 'shim', refusesServers },
    NEVER_GUESS_PROJECT,
  );
  const tooLarge = compiled.view.diagnostics.find(({ code }) => code === 'projection-too-large');
  if (tooLarge) throw new UserError('conflict', tooLarge);
  return compiled;
}

/** The harness starts where the user did, since their own arguments may be relative to that. */
function childFor({ machine }: App, call: ShimInvocation, record: ShimOrHookLaunchRecord, projection: Projection) {
  const { plan, secretEnv, amendFirstLine } = projection;
  const { program } = call;
  const launching = { harness: call.harness.id, runDir: record.runDir, program, args: plan.args, set: secretEnv };
  const env = {
    ...machine.env,
    ...secretEnv,
    ...launchMarkerVariables(machine.env, launching),
    [LAUNCH_ID_VARIABLE]: record.id,
  };
  return { path: program, args: plan.args, cwd: machine.cwd, env, amendFirstLine };
}

const failedToStart = ({ harness }: ShimInvocation, error: unknown): Failure => ({
  code: 'launch-failed',
  message: `${harness.name} could not be started with this View: ${errorMessage(error)}`,
  fix: 'Run "bindery doctor".',
});

/** Everything up to the moment of starting. If this throws, the harness is started bare. */
export async function prepareShimLaunch(app: App, call: ShimInvocation): Promise<PreparedShimLaunch> {
  const { invocation } = call;
  const compiled = await compileForShim(app, call);
  const record = new ShimOrHookLaunchRecord(app, compiled, {
    via: 'shim',
    mode: invocation.isHeadless ? 'headless' : 'interactive',
  });
  const fail = (error: unknown) => record.close(() => ({ status: 'failed', error: failedToStart(call, error) }));
  try {
    const attachmentDir = onDemandTextDirOf(app, compiled);
    const how = { attachmentDir, invocation, extraArgs: call.args, newSessionId: randomUUID() };
    const projection = compiled.projectInto(record.runDir, how);
    writeRunFiles(record.runDir, projection.plan.files, attachmentDir);
    const child = childFor(app, call, record, projection);
    const notices = [...(invocation.notices ?? []), ...(projection.notices ?? [])];
    const failure = await runHarnessPreflightChecks(child, projection.preflights, notices);
    const troubles = [...sessionStartWarnings(compiled), ...(failure ? [failure] : [])];
    const sessionId = projection.sessionId ?? invocation.sessionId;
    const started = {
      sessionId,
      notices: [...troubles, ...notices],
      heldText: failure ? '' : hashOf(projection.plan.text),
    };
    const since = new Date();
    let cleaning: Promise<void> | undefined;
    function onStart(leader: string | undefined): void {
      record.update({ ...started, leader });
      // Now that it delays nothing.
      if (record.id) cleaning = cleanUpAbandonedLaunches(app).catch(() => undefined);
    }
    return {
      child: { ...child, onStart },
      troubles,
      storeError: record.error,
      async end(outcome) {
        await cleaning;
        if ('error' in outcome) return fail(outcome.error);
        const exitCode = exitCodeOf(outcome.exit);
        record.close(() => ({
          exitCode,
          status: outcome.wasStopped ? 'cancelled' : launchStatusOfExitCode(exitCode),
          sessionId: findSessionOfEndedLaunch(app, compiled, since, sessionId),
        }));
        if (record.id) await (await import('../usage/launches')).countUsageOfEndedLaunch(app, record.id);
      },
    };
  } catch (error) {
    fail(error);
    throw error;
  }
}
