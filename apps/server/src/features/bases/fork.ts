import type { App, LaunchHookChanges, LaunchContext } from '../../core';
import { UserError } from '../../system/user-error';
import { buildBase, prepareWarmupLaunch, waitForBaseBuild } from './build';
import { describeBaseFingerprintChanges, viewChangesSinceBaseAdded, baseFingerprintOf } from './fingerprint';
import { forkSession, requireHarnessThatForks, baseSessionDeletedError } from './session';
import { baseKeyFor, type BaseRow, MANAGED_BASE_ALIAS, requireManuallyAddedBase } from './store';

async function forkManaged(app: App, { prepared, tell }: LaunchContext): Promise<LaunchHookChanges> {
  const { view, details } = prepared;
  // A base outlasts this launch, so its View is compiled apart: without overlays, triggers or a workspace.
  const warmup = await prepareWarmupLaunch(app, {
    ...baseKeyFor(view, MANAGED_BASE_ALIAS),
    project: view.project.id,
    cwd: details.askedIn ?? view.project.cwd,
  });
  const key = baseKeyFor(warmup.view, MANAGED_BASE_ALIAS);
  const fingerprint = baseFingerprintOf(app, warmup);
  for (let rebuilt: string[] = []; ;) {
    const expected = await waitForBaseBuild(app, key, tell);
    const changes = expected?.fingerprint
      ? describeBaseFingerprintChanges(expected.fingerprint, fingerprint)
      : ['it is new on this machine'];
    const resume =
      expected?.sessionId && !changes.length ? await forkSession(app, prepared, expected.sessionId) : undefined;
    if (expected?.sessionId && resume)
      return {
        resume,
        details: {
          base: { alias: MANAGED_BASE_ALIAS, sessionId: expected.sessionId, launch: expected.launch, rebuilt },
        },
      };
    if (rebuilt.length && !changes.length) throw baseSessionDeletedError(key, prepared.harness);
    const why = changes.length ? changes : [`${prepared.harness.name} has deleted its session`];
    if (await buildBase(app, { key, expected, warmup, fingerprint, why, tell })) rebuilt = why;
  }
}

async function forkAdded(
  app: Pick<App, 'db' | 'host' | 'machine' | 'scanner'>,
  { prepared }: LaunchContext,
  row: BaseRow,
): Promise<LaunchHookChanges> {
  const { alias, sessionId, launch } = row;
  const resume = sessionId && (await forkSession(app, prepared, sessionId));
  if (!sessionId || !resume) throw baseSessionDeletedError(row, prepared.harness);
  const drift = viewChangesSinceBaseAdded(app, row, prepared);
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

export async function forkBase(
  app: App,
  context: LaunchContext,
  alias: string,
): Promise<LaunchHookChanges | undefined> {
  const { harness, view, details } = context.prepared;
  const { keepsFolder } = requireHarnessThatForks(harness);
  const added = alias === MANAGED_BASE_ALIAS ? undefined : requireManuallyAddedBase(app, alias);
  if (added && added.harness !== harness.id)
    throw new UserError('conflict', {
      code: 'base-unsupported',
      field: 'base',
      message: `The base ${alias} is a session of ${added.harness}, which ${harness.name} cannot open.`,
      fix: `Add --harness ${added.harness}.`,
    });
  const folder = added?.cwd ?? details.askedIn;
  if (keepsFolder && folder !== undefined && folder !== view.project.cwd)
    throw new UserError('conflict', {
      code: 'base-unsupported',
      field: 'base',
      message: `${harness.name} keeps a fork in the folder of its base, so this launch would work in ${folder}.`,
      fix: app.host.stat(folder)
        ? 'Launch from there without a workspace, or use --base none.'
        : 'That folder is gone. Use --base default, or --base none.',
    });
  if (context.request.dryRun) return undefined;
  return added ? forkAdded(app, context, added) : forkManaged(app, context);
}
