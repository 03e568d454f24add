import { type Env, failureOf, newProgress, parseRow, type ProbePlan } from '@bindery/engine';
import { runChildProcess } from '../../../system/child';
import { BINDERY_OFF_VARIABLE } from '../../../system/launch-marks';
import { writeRunFolder } from '../../../system/run-folder';
import { startStandInModel } from '../../../system/stand-in-model';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { openConversation } from '../../launch/conversation';
import type { LaunchableView } from '../../launch/prepared';

const TIMEOUT_MS = 90_000;
export const PROBE_PROMPT = 'Bindery probe: answer with OK.';

export interface ProbeCaptureOptions {
  readonly runDir: string;
  readonly env: Env;
  readonly signal: AbortSignal;
  readonly planFor: (sinkUrl: string) => ProbePlan;
}

export interface CapturedModelRequest {
  readonly body: string;
  readonly plan: ProbePlan;
}

/** A proxy would carry even a loopback request elsewhere, and Bindery's own hook would add the View again. */
function guardedEnv(inherited: Env, { env, unset, guards, plan }: ProbePlan): Env {
  const kept = Object.entries({ ...inherited, ...env }).filter(
    ([name]) => !/^(https?|all)_proxy$/i.test(name) && !unset.test(name),
  );
  return { ...Object.fromEntries(kept), ...guards, PWD: plan.cwd, [BINDERY_OFF_VARIABLE]: '1' };
}

/** Runs the harness against a sink that lives for this one request. */
export async function captureModelRequest(
  app: Pick<App, 'scanner'>,
  { program, harness }: LaunchableView,
  { runDir, env, signal, planFor }: ProbeCaptureOptions,
): Promise<CapturedModelRequest> {
  let request: string | undefined;
  const sink = await startStandInModel((body) => {
    // A harness may also ask for a title or a summary. The turn itself is the longest request.
    if (body.includes(PROBE_PROMPT) && body.length > (request?.length ?? 0)) request = body;
    return { text: 'OK' };
  });

  try {
    const probePlan = planFor(sink.url);
    const { args, cwd, files } = probePlan.plan;
    writeRunFolder(runDir, files);
    const progress = newProgress();
    const conversation = await openConversation(harness, probePlan.dialogue, {
      prompt: PROBE_PROMPT,
      progress,
      advance: (read) => void (probePlan.dialogue && read()),
      ask: () => Promise.resolve({ allowed: false, message: 'A probe allows nothing.' }),
      finish: () => undefined,
    });
    const exit = await runChildProcess({
      path: program,
      args,
      cwd,
      env: guardedEnv(env, probePlan),
      signal,
      timeoutMs: TIMEOUT_MS,
      endsWithParent: true,
      onStart: (input) => conversation.start(input),
      onLine: (line = '', input) => conversation.read(parseRow(line), line, input),
    });
    if (request !== undefined) return { body: request, plan: probePlan };
    for (const line of exit.stderr.split('\n')) harness.readErrorLine?.(line, progress);
    const { message = '', fix = '' } = failureOf(harness, progress, exit) ?? {};
    throw new UserError('program-failed', {
      code: 'probe-failed',
      message: `No request arrived. ${app.scanner.redact(message).slice(0, 500)}`,
      fix,
    });
  } finally {
    await sink.close();
  }
}
