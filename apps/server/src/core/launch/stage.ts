// What headless and interactive launches do alike, before and around their harness.
import type { Preflight, Projection } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import { errorMessage } from '../../system/user-error';
import { LAUNCH_VARIABLE } from '../../system/process-tree';
import type { App } from '../app';
import type { Prepared } from './prepare';
import { runBriefly, type Surroundings } from './short-run';

export const surroundingsOf = (
  app: App,
  id: string,
  { program }: Prepared,
  { plan, secretEnv }: Projection,
  signal: AbortSignal,
) => ({
  path: program,
  cwd: plan.cwd,
  env: { ...app.machine.env, ...secretEnv, PWD: plan.cwd, [LAUNCH_VARIABLE]: id },
  signal,
});

/** Runs the preflights up to the first that fails, and returns its failure. What they want on record goes into `notices`. */
export async function runPreflights(
  surroundings: Surroundings,
  preflights: readonly Preflight[],
  notices: Failure[],
): Promise<Failure | undefined> {
  for (const preflight of preflights) {
    const failure = preflight.failure((await runBriefly(surroundings, preflight)).stdout);
    if (failure) return failure;
    if (preflight.notice) notices.push(preflight.notice);
  }
  return undefined;
}

export const couldNotRun = ({ stateDir }: App, { harness, program }: Prepared, error: unknown): Failure => ({
  code: 'launch-failed',
  message: `${harness.name} could not be run: ${errorMessage(error)}`,
  fix: `Check that ${program} starts, and that ${stateDir} is writable and has space.`,
});
