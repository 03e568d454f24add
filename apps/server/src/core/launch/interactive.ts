import { hashOf } from '@bindery/engine';
import type { LaunchStatus } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { findLaunches, type LaunchRow } from '../../db/launches';
import { exitCodeOf, runInTerminal } from '../../system/terminal-child';
import type { App, AppForLaunches } from '../app';
import type { ViewForLaunch } from '../view/request';
import { recordAndRunLaunch, type LaunchHandle } from './lifecycle';
import type { LaunchStopReason } from './live-runs';
import type { PreparedLaunch } from './prepared';
import { LaunchRecordWriter } from './record-writer';
import { checkRequiredServersStart } from './required';
import { onDemandTextDirOf, runDirOf, writeRunFiles } from './run-files';
import { failureFromSpawnError, runHarnessPreflightChecks, spawnOptionsFor } from './spawn-options';

const STATUS_BY_EXIT: Record<number, LaunchStatus> = { 0: 'succeeded', [128 + constants.signals.SIGINT]: 'cancelled' };

export const launchStatusOfExitCode = (code: number | null | undefined): LaunchStatus =>
  STATUS_BY_EXIT[code ?? -1] ?? 'failed';

/**
 * The session that a launch has left. The one that it was `meant` to write does not exist if the harness refused a flag,
 * was left before a prompt, or was told to keep none.
 */
export function findSessionOfEndedLaunch(
  app: Pick<App, 'db' | 'host'>,
  { harness, view }: ViewForLaunch,
  since: Date,
  meant: string | null | undefined,
): string | null {
  if (meant) return harness.hasSession?.(app.host, meant) === false ? null : meant;
  const taken = (sessionId: string) => findLaunches(app.db, { sessionId }, 1).length > 0;
  return harness.findSession?.(app.host, { cwd: view.project.cwd, since, taken }) ?? null;
}

async function inTerminal(
  app: AppForLaunches,
  row: LaunchRow,
  record: LaunchRecordWriter,
  prepared: PreparedLaunch,
  extraArgs: readonly string[],
  signal: AbortSignal,
): Promise<Partial<LaunchRow>> {
  const { id, sessionId: resumed } = row;
  const attachmentDir = onDemandTextDirOf(app, prepared);
  const projection = prepared.projectInto(runDirOf(app, id), {
    attachmentDir,
    resume: prepared.resume,
    extraArgs,
    newSessionId: randomUUID(),
  });
  const { plan, preflights, sessionId } = projection;
  const spawnOptions = spawnOptionsFor(app, id, prepared, projection, signal);
  writeRunFiles(runDirOf(app, id), plan.files, attachmentDir);
  const notices = [...row.notices];
  const error =
    (await checkRequiredServersStart(app, prepared, spawnOptions)) ??
    (await runHarnessPreflightChecks(spawnOptions, preflights, notices));
  if (error) return { error, heldText: '' };
  const since = new Date();
  const started = { sessionId: resumed ?? sessionId ?? null, heldText: hashOf(plan.text), notices };
  const exit = await runInTerminal({
    ...spawnOptions,
    args: plan.args,
    amendFirstLine: projection.amendFirstLine,
    onStart: (leader) => record.update({ ...started, leader }),
  });
  return {
    notices,
    exitCode: exitCodeOf(exit),
    sessionId: findSessionOfEndedLaunch(app, prepared, since, started.sessionId),
  };
}

/** Runs the harness in this terminal. Its output is not read, so the record has no denials. */
export function startInteractiveLaunch(
  app: App,
  prepared: PreparedLaunch,
  extraArgs: readonly string[],
): Promise<LaunchHandle> {
  return recordAndRunLaunch(app, prepared, { mode: 'interactive' }, async (row, { signal }) => {
    const record = new LaunchRecordWriter(app, row.id, prepared.release);
    const outcome = await inTerminal(app, row, record, prepared, extraArgs, signal).catch(
      (error: unknown): Partial<LaunchRow> => ({ error: failureFromSpawnError(app, prepared, error) }),
    );
    const status = launchStatusOfExitCode(outcome.exitCode);
    const error = outcome.error && { ...outcome.error, message: app.scanner.redact(outcome.error.message) };
    const stop = signal.aborted ? (signal.reason as LaunchStopReason) : undefined;
    return (await record.close({ notices: row.notices, ...outcome, error: error ?? null, status, ...stop })).launch;
  });
}
