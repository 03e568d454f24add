import { hashOf } from '@bindery/engine';
import type { Failure, Launch } from '@bindery/schema';
import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { findLaunches, type LaunchRow, textHeldBy, updateLaunch } from '../../db/launches';
import { errorMessage } from '../../refusal';
import { LAUNCH_VARIABLE } from '../../system/process-tree';
import { removeRunFolder, writeRunFolder } from '../../system/run-folder';
import { runInTerminal } from '../../system/terminal-child';
import type { App } from '../app';
import type { Stop } from './live-runs';
import { runPreflight } from './preflight';
import type { Prepared } from './prepare';
import { closeRecord, openRecord, recordOf, runDirOf } from './records';

const INTERRUPTED = 128 + constants.signals.SIGINT;

async function inTerminal(
  app: App,
  row: LaunchRow,
  prepared: Prepared,
  extraArgs: readonly string[],
  signal: AbortSignal,
): Promise<Partial<LaunchRow>> {
  const { id, sessionId: resumed, cwd } = row;
  const resume = resumed ? { sessionId: resumed, heldText: textHeldBy(app.db, resumed) } : undefined;
  const { plan, preflights, secretEnv, sessionId } = prepared.projectInto(runDirOf(app, id), {
    resume,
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

  const notices: Failure[] = [];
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
export function startInteractive(
  app: App,
  prepared: Prepared,
  extraArgs: readonly string[],
): { started: Launch; ended: Promise<Launch> } {
  const row = openRecord(app, { view: prepared.view, mode: 'interactive', resumed: prepared.resumed });
  const ended = app.runs.track(row.id, async ({ signal }) => {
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
    return recordOf(
      closeRecord(app, row.id, {
        ...outcome,
        error: error ?? null,
        status,
        ...(signal.aborted && (signal.reason as Stop)),
      }),
    );
  });
  return { started: recordOf(row), ended };
}
