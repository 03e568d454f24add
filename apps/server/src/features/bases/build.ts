import type { Resumption } from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import {
  type App,
  type LaunchContext,
  type PreparedLaunch,
  prepareLaunch,
  startHeadlessLaunch,
  streamToolCallLines,
} from '../../core';
import { inWriteTransaction } from '../../db/open';
import { processIdentityOf } from '../../system/process-table';
import { errorMessage, UserError } from '../../system/user-error';
import { NO_WORKSPACE_REQUEST_FIELDS } from '../workspaces';
import { profileWarmupOf } from './fingerprint';
import { type BaseKey, type BaseRow, findBase, insertBase, isBaseBeingBuilt, updateBase } from './store';
import type { BaseFingerprint } from './tables';

const WARM_UP_SECONDS = 900;

export const prepareWarmupLaunch = (
  app: App,
  { profile, harness, project, cwd }: Pick<BaseRow, 'profile' | 'harness' | 'project' | 'cwd'>,
): Promise<PreparedLaunch> =>
  prepareLaunch(
    app,
    {
      profile,
      harness,
      project: project ?? undefined,
      cwd,
      base: 'none',
      permissions: 'deny',
      ...NO_WORKSPACE_REQUEST_FIELDS,
    },
    { withoutOverlays: true },
  );

const buildFailedError = ({ alias }: BaseKey, { message, fix }: Failure, launch: string | null | undefined) =>
  new UserError('conflict', {
    code: 'base-failed',
    field: 'base',
    message: `The base ${alias} could not be built${launch ? ` (launch ${launch})` : ''}, so nothing was launched. ${message}`,
    fix: `${fix} To go without a base, use --base none.`,
  });

/**
 * Records this process as the builder. Returns false if another is building the base, or has rebuilt it since
 * `expected` was read.
 */
function markAsBuilding(
  app: Pick<App, 'db' | 'events'>,
  key: BaseKey,
  expected: BaseRow | undefined,
  { view }: PreparedLaunch,
): boolean {
  return inWriteTransaction(app.db, () => {
    const row = findBase(app, key);
    if (isBaseBeingBuilt(row) || (row?.sessionId ?? null) !== (expected?.sessionId ?? null)) return false;
    const building = {
      builder: processIdentityOf(process.pid),
      error: null,
      project: view.project.id,
      cwd: view.project.cwd,
    };
    if (row) updateBase(app, key, building);
    else insertBase(app, { ...key, ...building });
    return true;
  });
}

/** Waits until no process is building the base, and returns it. Throws if the build that it waited for has failed. */
export async function waitForBaseBuild(
  app: Pick<App, 'db' | 'events' | 'runs'>,
  key: BaseKey,
  tell: LaunchContext['tell'],
): Promise<BaseRow | undefined> {
  if (!isBaseBeingBuilt(findBase(app, key))) return findBase(app, key);
  tell(`waiting for the base ${key.alias}, which another launch is building.`);
  while (isBaseBeingBuilt(findBase(app, key))) {
    app.runs.refuseIfClosing();
    await app.events.changed();
  }
  const row = findBase(app, key);
  if (row?.error) throw buildFailedError(key, row.error, row.launch);
  return row;
}

export interface BaseBuildRequest {
  readonly key: BaseKey;
  readonly expected: BaseRow | undefined;
  readonly warmup: PreparedLaunch;
  /** Taken before the warm-up, so that an edit during it counts as a change. */
  readonly fingerprint: BaseFingerprint;
  readonly why: readonly string[];
  /** A session to go on from, instead of starting a new one. */
  readonly resume?: Resumption;
  readonly tell: LaunchContext['tell'];
}

/** Runs the warm-up as a launch of its own. Returns false if another process began to build the base first. */
export async function buildBase(
  app: App,
  { key, expected, warmup, fingerprint, why, resume, tell }: BaseBuildRequest,
): Promise<boolean> {
  if (!markAsBuilding(app, key, expected, warmup)) return false;
  let launch: string | undefined;
  let failure: Failure;
  try {
    const { started, ended } = await startHeadlessLaunch(
      app,
      { ...warmup, resume, details: { warms: key.alias } },
      { prompt: profileWarmupOf(warmup).prompt, timeoutSeconds: WARM_UP_SECONDS },
    );
    updateBase(app, key, { launch: (launch = started.id) });
    tell(`building the base ${key.alias} in launch ${launch}, because ${why.join(', ')}.`);
    for await (const call of streamToolCallLines(app, launch)) tell(`  ${call}`);
    const { status, sessionId, error, endedAt } = await ended;
    if (status === 'succeeded' && sessionId) {
      updateBase(app, key, { sessionId, fingerprint, builtAt: endedAt, builder: null });
      return true;
    }
    failure = error ?? { code: status, message: 'Its warm-up was cancelled.', fix: 'Launch again.' };
  } catch (error) {
    failure = {
      code: 'launch-failed',
      message: errorMessage(error),
      fix: error instanceof UserError ? error.fix : 'Launch again.',
    };
  }
  // A base is listed without the token, so the harness's error text is kept only in the launch's record.
  updateBase(app, key, { builder: null, error: { ...failure, message: `Its warm-up ended with ${failure.code}.` } });
  throw buildFailedError(key, failure, launch);
}
