import {
  type App,
  compileView,
  type ExplainRequest,
  type LaunchContext,
  NO_GUESSING,
  requireHarness,
  requireView,
} from '../../core';
import { launchById } from '../../db/launches';
import { writeAtomically } from '../../db/open';
import { UserError } from '../../system/user-error';
import { build, prepareWarmup, settledBase } from './build';
import { changesBetween, driftOf, fingerprintOf, fingerprintOfView } from './fingerprint';
import type { Base, NewBase } from './schema';
import { forkOf, requireForking, sessionGone } from './session';
import {
  allBases,
  type BaseKey,
  type BaseRow,
  deleteBase,
  findBase,
  insertBase,
  isBuilding,
  keyIn,
  MANAGED,
  requireAdded,
} from './store';

type Meant = Pick<ExplainRequest, 'profile' | 'harness' | 'project' | 'cwd'>;

const viewOf = (app: App, { profile, harness, project, cwd }: Meant) =>
  compileView(app, { profile, harness, project, cwd, withoutOverlays: true }, NO_GUESSING);

function changesTo(app: App, row: BaseRow): string[] | undefined {
  try {
    const now = viewOf(app, { ...row, project: undefined });
    if (now.harness.forking?.holds?.(app.host, row.sessionId ?? '') === false)
      return [`${now.harness.name} has deleted its session`];
    return row.alias === MANAGED
      ? changesBetween(row.fingerprint ?? {}, fingerprintOf(app, now))
      : driftOf(app, row, now);
  } catch (error) {
    if (error instanceof UserError) return [error.message.replace(/\.$/, '')];
    throw error;
  }
}

function stateOf(row: BaseRow, changes: readonly string[] | undefined): Base['state'] {
  if (isBuilding(row)) return 'building';
  if (row.error) return 'failed';
  if (!changes) return 'unknown';
  return changes.length ? 'stale' : 'fresh';
}

function describeBase(app: App, row: BaseRow): Base {
  const { place: _place, fingerprint: _fingerprint, builder: _builder, ...shown } = row;
  const changes = row.sessionId ? changesTo(app, row) : ['its build was cut short'];
  const state = stateOf(row, changes);
  return { ...shown, managed: row.alias === MANAGED, state, changes: state === 'stale' ? (changes ?? []) : [] };
}

export const listBases = (app: App, project?: string): Base[] =>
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

export function addBase(app: App, { alias, from, ...meant }: NewBase): Base {
  const launch = launchById(app.db, from);
  if (launch && (launch.status === 'running' || !launch.sessionId))
    throw new UserError('conflict', {
      code: 'resume-impossible',
      field: 'from',
      message: `Launch ${from} ${launch.status === 'running' ? 'is still running' : 'has no session that Bindery knows of'}.`,
      fix: 'Choose a launch that has ended well.',
    });
  const view = launch ? requireView(app, launch.viewId) : viewOf(app, meant).view;
  const key = keyIn(view, alias);
  const harness = requireHarness(view.harness.id);
  const sessionId = launch?.sessionId ?? from;
  if (requireForking(harness).holds?.(app.host, sessionId) === false) throw sessionGone(key, harness);
  writeAtomically(app.db, () => {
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
export async function refreshBase(app: App, alias: string, meant: Meant, tell: LaunchContext['tell']): Promise<Base> {
  const added = alias === MANAGED ? undefined : requireAdded(app, alias);
  const { view, harness } = viewOf(app, added ? { ...added, project: undefined } : meant);
  requireForking(harness);
  const key = keyIn(view, alias);
  const warmup = await prepareWarmup(app, { ...key, cwd: view.project.cwd });
  const seen = await settledBase(app, key, tell);
  const resume = added?.sessionId ? await forkOf(app, warmup, added.sessionId) : undefined;
  if (added && !resume) throw sessionGone(key, harness);
  const fingerprint = added ? fingerprintOfView(warmup.view, app.machine.home) : fingerprintOf(app, warmup);
  if (!(await build(app, { key, seen, warmup, fingerprint, resume, tell, why: ['you asked for it'] })))
    await settledBase(app, key, tell);
  return describeBase(app, requireBase(app, key));
}

/** The session itself stays with the harness. */
export function removeBase(app: App, alias: string, { force, ...meant }: Meant & { force?: boolean }): void {
  // Found by its row first, so that the base of a Profile or project that is gone can still be removed.
  const named = allBases(app).filter(
    (row) =>
      row.alias === MANAGED &&
      row.profile === meant.profile &&
      row.harness === meant.harness &&
      (row.project === meant.project || row.cwd === meant.cwd),
  );
  const row =
    alias === MANAGED
      ? (named[0] ?? requireBase(app, keyIn(viewOf(app, meant).view, alias)))
      : requireAdded(app, alias);
  if (isBuilding(row))
    throw new UserError('conflict', {
      code: 'session-busy',
      message: 'This base is being built.',
      fix: `Wait, or cancel launch ${row.launch}.`,
    });
  if (alias === MANAGED && !force)
    throw new UserError('conflict', {
      code: 'base-managed',
      message: 'Bindery manages this base, and building it again costs a warm-up.',
      fix: 'To rebuild it, use "bindery base refresh". To remove it all the same, add --force.',
    });
  deleteBase(app, row);
}
