import { hashOf } from '@bindery/engine';
import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { findLaunches, type LaunchRow, updateLaunch } from '../../db/launches';
import { errorMessage } from '../../refusal';
import { LAUNCH_VARIABLE } from '../../system/process-tree';
import { removeRunFolder, writeRunFolder } from '../../system/run-folder';
import { runInTerminal } from '../../system/terminal-child';
import type { App } from '../app';
import type { Stop } from './live-runs';
import { runPreflight } from './preflight';
import type { Prepared } from './prepare';
import { beginLaunch, type Begun, closeRecord, recordOf, requireLaunch, runDirOf } from './records';

const INTERRUPTED = 128 + constants.signals.SIGINT;

async function inTerminal(
  app: App,
  row: LaunchRow,
  prepared: Prepared,
  extraArgs: readonly string[],
  signal: AbortSignal,
): Promise<Partial<LaunchRow>> {
  const { id, sessionId: resumed, cwd } = row;
  const { plan, preflights, secretEnv, sessionId } = prepared.projectInto(runDirOf(app, id), {
    resume: prepared.resume,
    extraArgs,
    newSessionId: randomUUID(),
  });
  const surroundings = {
    path: prepared.program,
    cwd,
    signal,
    env: { ...app.machine.env, ...secretEnv, PWD: cwd, [LAUNCH_VARIABLE]: id },
  };
  writeRunFolder(runDirOf(app, id), plan.files);

  const notices = [...row.notices];
  for (const preflight of preflights) {
    const error = await runPreflight(preflight, surroundings);
    if (error) return { error, heldText: '' };
    if (preflight.notice) notices.push(preflight.notice);
  }
  const since = new Date();
  const started = { sessionId: resumed ?? sessionId ?? null, heldText: hashOf(plan.text), notices };
  const exit = await runInTerminal({
    ...surroundings,
    args: plan.args,
    onStart: (leader) => updateLaunch(app.db, id, { ...started, leader }),
  });
  const taken = (candidate: string) => findLaunches(app.db, { sessionId: candidate }, 1).length > 0;
  return {
    exitCode: exit.code ?? 128 + constants.signals[exit.signal ?? 'SIGKILL'],
    sessionId: started.sessionId ?? prepared.harness.findSession?.(app.host, { cwd, since, taken }) ?? null,
  };
}

/** Runs the harness in this terminal. Its output is not read, so the record has no denials and `delivered` stays unknown. */
export function startInteractive(app: App, prepared: Prepared, extraArgs: readonly string[]): Promise<Begun> {
  return beginLaunch(app, prepared, { mode: 'interactive' }, async (row, { signal }) => {
    const outcome = await inTerminal(app, row, prepared, extraArgs, signal).catch(
      (error: unknown): Partial<LaunchRow> => ({
        error: {
          code: 'launch-failed',
          message: `${prepared.harness.name} could not be run: ${errorMessage(error)}`,
          fix: `Check that ${prepared.program} starts.`,
        },
      }),
    );
    removeRunFolder(runDirOf(app, row.id));
    const status = outcome.exitCode === 0 ? 'succeeded' : outcome.exitCode === INTERRUPTED ? 'cancelled' : 'failed';
    const error = outcome.error && { ...outcome.error, message: await app.scanner.redact(outcome.error.message) };
    const notices = [...requireLaunch(app, row.id).notices, ...(await prepared.release(row.id))];
    return recordOf(
      closeRecord(app, row.id, {
        ...outcome,
        error: error ?? null,
        status,
        notices,
        ...(signal.aborted && (signal.reason as Stop)),
      }),
    );
  });
}
