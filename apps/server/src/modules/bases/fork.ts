import { type Forking, type Harness, HARNESSES, type Resumption } from '@bindery/engine';
import { suggest } from '@bindery/schema';
import { textHeldBy } from '../../db/launches';
import { Refusal } from '../../refusal';
import type { App } from '../../services/app';
import type { Arrangement, Launching } from '../../services/hooks';
import type { Prepared } from '../../services/launches/prepare';
import { runChild } from '../../system/child';
import { build, prepareWarmup, settledBase } from './build';
import { changesBetween, fingerprintOf, fingerprintOfView } from './fingerprint';
import { allBases, type BaseRow, keyIn, MANAGED } from './store';

const AHEAD_MS = 60_000;
const KEPT_OUTPUT = 16 * 1024;

export function requireForking({ name, forking }: Harness): Forking {
  if (forking) return forking;
  const able = HARNESSES.filter((harness) => harness.forking).map((harness) => harness.name);
  throw new Refusal(409, {
    code: 'base-unsupported',
    field: 'base',
    message: `${name} cannot fork a session, so it has no bases.`,
    fix: `Use --base none, or one of ${able.join(', ')}.`,
  });
}

export function requireAdded(app: App, alias: string): BaseRow {
  const added = allBases(app).filter((row) => row.alias !== MANAGED);
  const row = added.find((one) => one.alias === alias);
  if (row) return row;
  const fix = suggest(alias, [MANAGED, ...added.map((one) => one.alias)], 'List them with "bindery base list".');
  throw new Refusal(404, { code: 'base-unknown', field: 'base', message: `There is no base "${alias}".`, fix });
}

/** What a launch goes on from. Undefined if the harness no longer has the session. */
export async function forkOf(
  app: App,
  { harness, program, view }: Prepared,
  sessionId: string,
): Promise<Resumption | undefined> {
  const forking = requireForking(harness);
  const heldText = textHeldBy(app.db, sessionId);
  if (forking.holds?.(app.host, sessionId) === false) return undefined;
  if (!forking.ahead) return { sessionId, heldText, fork: true };
  const { cwd } = view.project;
  let output = '';
  const { stderr } = await runChild({
    path: program,
    args: forking.ahead.args(sessionId),
    cwd,
    env: { ...app.machine.env, PWD: cwd },
    signal: AbortSignal.timeout(AHEAD_MS),
    onStart: (input) => input.end(),
    onLine: (line = '') => void (output = `${output}${line}\n`.slice(0, KEPT_OUTPUT)),
  });
  const found = forking.ahead.read(`${output}${stderr}`, sessionId);
  if (found) return found === 'gone' ? undefined : { ...found, heldText };
  throw new Refusal(409, {
    code: 'base-failed',
    field: 'base',
    message: `${harness.name} could not fork the base: ${await app.scanner.redact(stderr.trim().split('\n').at(-1) ?? '')}`,
    fix: 'Run "bindery base refresh", or use --base none.',
  });
}

export const sessionGone = ({ alias }: Pick<BaseRow, 'alias'>, { name }: Harness): Refusal =>
  new Refusal(409, {
    code: 'session-gone',
    field: 'base',
    message: `${name} does not have the session of the base ${alias}.`,
    fix:
      alias === MANAGED
        ? `See that ${name} saves its sessions, or use --base none.`
        : 'Add another session as the base, or use --base default.',
  });

/** What has changed since a base was added. Undefined if Bindery never saw what its session holds. */
export function driftOf(app: App, { fingerprint }: BaseRow, { view }: Pick<Prepared, 'view'>): string[] | undefined {
  return fingerprint ? changesBetween(fingerprint, fingerprintOfView(view, app.machine.home)) : undefined;
}

async function forkManaged(app: App, { prepared, tell }: Launching): Promise<Arrangement> {
  const { view, details } = prepared;
  const warmup = await prepareWarmup(app, { ...keyIn(view, MANAGED), cwd: details.askedIn ?? view.project.cwd });
  const key = keyIn(warmup.view, MANAGED);
  const fingerprint = fingerprintOf(app, warmup);
  for (let rebuilt: string[] = []; ;) {
    const seen = await settledBase(app, key, tell);
    const changes = seen?.fingerprint ? changesBetween(seen.fingerprint, fingerprint) : ['it is new on this machine'];
    const resume = seen?.sessionId && !changes.length ? await forkOf(app, prepared, seen.sessionId) : undefined;
    if (seen?.sessionId && resume)
      return { resume, details: { base: { alias: MANAGED, sessionId: seen.sessionId, launch: seen.launch, rebuilt } } };
    if (rebuilt.length && !changes.length) throw sessionGone(key, prepared.harness);
    const why = changes.length ? changes : [`${prepared.harness.name} has deleted its session`];
    if (await build(app, { key, seen, warmup, fingerprint, why, tell })) rebuilt = why;
  }
}

async function forkAdded(app: App, { prepared }: Launching, row: BaseRow): Promise<Arrangement> {
  const { alias, sessionId, launch } = row;
  const resume = sessionId && (await forkOf(app, prepared, sessionId));
  if (!sessionId || !resume) throw sessionGone(row, prepared.harness);
  const drift = driftOf(app, row, prepared);
  const message = drift
    ? `Since the base ${alias} was made, ${drift.join(', ')}. Its history may still hold the earlier text.`
    : `Bindery did not launch the base ${alias}, so it cannot say what its history holds.`;
  return {
    resume,
    details: { base: { alias, sessionId, launch, rebuilt: [] } },
    notices:
      drift?.length === 0
        ? []
        : [{ code: 'base-stale', message, fix: 'Use --base default, which is rebuilt on any change.' }],
  };
}

export async function forkBase(app: App, launching: Launching, alias: string): Promise<Arrangement | undefined> {
  const { harness, view, details } = launching.prepared;
  const { keepsFolder } = requireForking(harness);
  const added = alias === MANAGED ? undefined : requireAdded(app, alias);
  if (added && added.harness !== harness.id)
    throw new Refusal(409, {
      code: 'base-unsupported',
      field: 'base',
      message: `The base ${alias} is a session of ${added.harness}, which ${harness.name} cannot open.`,
      fix: `Add --harness ${added.harness}.`,
    });
  const folder = added?.cwd ?? details.askedIn;
  if (keepsFolder && folder !== undefined && folder !== view.project.cwd)
    throw new Refusal(409, {
      code: 'base-unsupported',
      field: 'base',
      message: `${harness.name} keeps a fork in the folder of its base, so this launch would work in ${folder}.`,
      fix: 'Launch from there without a workspace, or use --base none.',
    });
  if (launching.request.dryRun) return undefined;
  return added ? forkAdded(app, launching, added) : forkManaged(app, launching);
}
