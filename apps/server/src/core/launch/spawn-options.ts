// What headless and interactive launches do alike, before and around their harness.
import type { Preflight, Projection } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { launchMarkerVariables } from '../../system/launch-marks';
import { LAUNCH_ID_VARIABLE } from '../../system/process-tree';
import { errorMessage } from '../../system/user-error';
import type { App } from '../app';
import type { PreparedLaunch } from './prepared';
import { runDirOf } from './run-files';
import { runHarnessWithoutModel, type SpawnOptions } from './short-run';

export const spawnOptionsFor = (
  app: Pick<App, 'machine' | 'stateDir'>,
  id: string,
  { program, harness }: Pick<PreparedLaunch, 'harness' | 'program'>,
  { plan, secretEnv }: Projection,
  signal?: AbortSignal,
) => ({
  path: program,
  cwd: plan.cwd,
  env: {
    ...app.machine.env,
    ...secretEnv,
    ...launchMarkerVariables(app.machine.env, {
      harness: harness.id,
      runDir: runDirOf(app, id),
      program,
      args: plan.args,
      set: secretEnv,
    }),
    PWD: plan.cwd,
    [LAUNCH_ID_VARIABLE]: id,
  },
  signal,
});

/** Runs the preflights up to the first that fails, and returns its failure. What they want on record goes into `notices`. */
export async function runHarnessPreflightChecks(
  spawnOptions: SpawnOptions,
  preflights: readonly Preflight[],
  notices: Failure[],
): Promise<Failure | undefined> {
  for (const preflight of preflights) {
    const failure = preflight.failure((await runHarnessWithoutModel(spawnOptions, preflight)).stdout);
    if (failure) return failure;
    if (preflight.notice) notices.push(preflight.notice);
  }
  return undefined;
}

export const failureFromSpawnError = (
  { stateDir }: Pick<App, 'stateDir'>,
  { harness, program }: PreparedLaunch,
  error: unknown,
): Failure => ({
  code: 'launch-failed',
  message: `${harness.name} could not be run: ${errorMessage(error)}`,
  fix: `Check that ${program} starts, and that ${stateDir} is writable and has space.`,
});
