import {
  type App,
  compileView,
  compileWithoutStalling,
  type ExplainRequest,
  type LaunchContext,
  NEVER_GUESS_PROJECT,
  requireHarness,
  requireStoredView,
} from '../../core';
import { launchById, viewIdOfLaunch } from '../../db/launches';
import { inWriteTransaction } from '../../db/open';
import { UserError } from '../../system/user-error';
import { buildBase, prepareWarmupLaunch, waitForBaseBuild } from './build';
import {
  describeBaseFingerprintChanges,
  viewChangesSinceBaseAdded,
  baseFingerprintOf,
  fingerprintOfView,
} from './fingerprint';
import { currentProjectOfBase } from './place';
import type { BaseSession, NewBase } from './schema';
import { forkSession, requireHarnessThatForks, baseSessionDeletedError } from './session';
import {
  allBases,
  type BaseKey,
  baseKeyFor,
  type BaseRow,
  deleteBase,
  findBase,
  insertBase,
  isBaseBeingBuilt,
  MANAGED_BASE_ALIAS,
  requireManuallyAddedBase,
} from './store';

type BaseSelector = Pick<ExplainRequest, 'profile' | 'harness' | 'project' | 'cwd'> & {
  /** The session that the caller saw. */
  readonly session?: string;
};

const viewRequestFor = ({ profile, harness, project, cwd }: BaseSelector): ExplainRequest => ({
  profile,
  harness,
  project,
  cwd,
  withoutOverlays: true,
});

const viewOf = (app: App, selector: BaseSelector) => compileView(app, viewRequestFor(selector), NEVER_GUESS_PROJECT);

function changesTo(app: App, row: BaseRow): string[] | undefined {
  try {
    const now = viewOf(app, { ...row, ...currentProjectOfBase(app, row) });
    if (now.harness.forking?.holds?.(app.host, row.sessionId ?? '') === false)
      return [`${now.harness.name} has deleted its session`];
    return row.alias === MANAGED_BASE_ALIAS
      ? describeBaseFingerprintChanges(row.fingerprint ?? {}, baseFingerprintOf(app, now))
      : viewChangesSinceBaseAdded(app, row, now);
  } catch (error) {
    if (error instanceof UserError) return [error.message.replace(/\.$/, '')];
    throw error;
  }
}

function stateOf(row: BaseRow, changes: readonly string[] | undefined): BaseSession['state'] {
  if (isBaseBeingBuilt(row)) return 'building';
  if (row.error) return 'failed';
  if (!changes) return 'unknown';
  return changes.length ? 'stale' : 'fresh';
}

function describeBase(app: App, row: BaseRow): BaseSession {
  const { place: _place, fingerprint: _fingerprint, builder: _builder, ...shown } = row;
  const changes = row.sessionId ? changesTo(app, row) : ['its build was cut short'];
  const state = stateOf(row, changes);
  return {
    ...shown,
    managed: row.alias === MANAGED_BASE_ALIAS,
    state,
    changes: state === 'stale' ? (changes ?? []) : [],
  };
}

export const listBases = (app: App, project?: string): BaseSession[] =>
  allBases(app)
    .filter((row) => project === undefined || row.project === project)
    .map((row) => describeBase(app, row));

function requireBase(app: Pick<App, 'db'>, key: BaseKey): BaseRow {
  const row = findBase(app, key);
  if (row) return row;
  throw new UserError('not-found', {
    code: 'base-unknown',
    message: `${key.profile} on ${key.harness} has no base here yet.`,
    fix: 'Launch with --base default to build it.',
  });
}

function throwIfChanged(alias: string, row: BaseRow | undefined, session: string | undefined): void {
  if (session !== undefined && row?.sessionId !== session)
    throw new UserError('conflict', {
      code: 'base-changed',
      field: 'session',
      message: `The base ${alias} was rebuilt, replaced or removed meanwhile, so nothing was done.`,
      fix: 'Look at it as it is now, and try again.',
    });
}

export function addBase(app: App, { alias, from, ...selector }: NewBase): BaseSession {
  const launch = launchById(app.db, from);
  if (launch && (launch.status === 'running' || !launch.sessionId))
    throw new UserError('conflict', {
      code: 'resume-impossible',
      field: 'from',
      message: `Launch ${from} ${launch.status === 'running' ? 'is still running' : 'has no session that Bindery knows of'}.`,
      fix: 'Choose a launch that has ended well.',
    });
  const view = launch ? requireStoredView(app, viewIdOfLaunch(launch)) : viewOf(app, selector).view;
  const key = baseKeyFor(view, alias);
  const harness = requireHarness(view.harness.id);
  const sessionId = launch?.sessionId ?? from;
  if (requireHarnessThatForks(harness).holds?.(app.host, sessionId) === false)
    throw new UserError('conflict', {
      code: 'session-gone',
      field: 'from',
      message: launch
        ? `${harness.name} has deleted the session of launch ${from}.`
        : `There is no launch "${from}", and ${harness.name} does not have the session of that id.`,
      fix: 'Give the id of a launch that "bindery launches" lists, or a session id with its own harness.',
    });
  inWriteTransaction(app.db, () => {
    if (findBase(app, key))
      throw new UserError('conflict', {
        code: 'duplicate-id',
        field: 'alias',
        message: `The base ${alias} exists already.`,
        fix: 'Remove it first, or choose another alias.',
      });
    insertBase(app, {
      ...key,
      sessionId,
      project: view.project.id,
      cwd: launch?.details?.askedIn ?? view.project.cwd,
      launch: launch?.id,
      fingerprint: launch && fingerprintOfView(view, app.machine.home),
      builtAt: launch?.endedAt ?? app.machine.now().toISOString(),
    });
  });
  return describeBase(app, requireBase(app, key));
}

/** A managed base starts afresh. One added by hand keeps its history, and is warmed up again on top of it. */
export async function rebuildBase(
  app: App,
  alias: string,
  selector: BaseSelector,
  tell: LaunchContext['tell'],
): Promise<BaseSession> {
  const added = alias === MANAGED_BASE_ALIAS ? undefined : requireManuallyAddedBase(app, alias);
  const request = viewRequestFor(added ? { ...added, ...currentProjectOfBase(app, added) } : selector);
  const { view, harness } = await compileWithoutStalling(compileView, app, request, NEVER_GUESS_PROJECT);
  requireHarnessThatForks(harness);
  const key = baseKeyFor(view, alias);
  const warmup = await prepareWarmupLaunch(app, { ...key, project: view.project.id, cwd: view.project.cwd });
  const expected = await waitForBaseBuild(app, key, tell);
  throwIfChanged(alias, expected, selector.session);
  const resume = added?.sessionId ? await forkSession(app, warmup, added.sessionId) : undefined;
  if (added && !resume) throw baseSessionDeletedError(key, harness);
  const fingerprint = added ? fingerprintOfView(warmup.view, app.machine.home) : baseFingerprintOf(app, warmup);
  if (!(await buildBase(app, { key, expected, warmup, fingerprint, resume, tell, why: ['you asked for it'] })))
    await waitForBaseBuild(app, key, tell);
  return describeBase(app, requireBase(app, key));
}

/** Removes only Bindery's record of the base. The harness keeps the session. */
export function removeBase(app: App, alias: string, { force, ...selector }: BaseSelector & { force?: boolean }): void {
  // Found by its row first, so that the base of a Profile or project that is gone can still be removed.
  const named = allBases(app).filter(
    (row) =>
      row.alias === MANAGED_BASE_ALIAS &&
      row.profile === selector.profile &&
      row.harness === selector.harness &&
      (selector.project === undefined ? row.cwd === selector.cwd : row.project === selector.project),
  );
  const row =
    alias === MANAGED_BASE_ALIAS
      ? ((named.length > 1 ? named.find((one) => one.sessionId === selector.session) : named[0]) ??
        requireBase(app, baseKeyFor(viewOf(app, selector).view, alias)))
      : requireManuallyAddedBase(app, alias);
  throwIfChanged(alias, row, selector.session);
  if (isBaseBeingBuilt(row))
    throw new UserError('conflict', {
      code: 'session-busy',
      message: 'This base is being built.',
      fix: `Wait, or cancel launch ${row.launch}.`,
    });
  if (alias === MANAGED_BASE_ALIAS && !force)
    throw new UserError('conflict', {
      code: 'base-managed',
      message: 'Bindery manages this base, and building it again costs a warm-up.',
      fix: 'To rebuild it, use "bindery base refresh". To remove it all the same, add --force.',
    });
  deleteBase(app, row);
}
