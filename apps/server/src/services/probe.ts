import { compareWithRequest, type Env, failureOf, newProgress, type ProbePlan, requestText } from '@bindery/engine';
import type { Probe, ProbeRequest } from '@bindery/schema';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../refusal';
import { runChild } from '../system/child';
import { removeRunFolder, writeRunFolder } from '../system/run-folder';
import { startStandInModel } from '../system/stand-in-model';
import type { App } from './app';
import { DEFAULT_PROFILE } from './compile';
import { compileChecked, type Launchable } from './launches/prepare';

const TIMEOUT_MS = 90_000;
const PROMPT = 'Bindery probe: answer with OK.';

/** A proxy would carry even a loopback request elsewhere. */
function guardedEnv(inherited: Env, { env, unset, guards, plan }: ProbePlan): Env {
  const kept = Object.entries({ ...inherited, ...env }).filter(
    ([name]) => !/^(https?|all)_proxy$/i.test(name) && !unset.test(name),
  );
  return { ...Object.fromEntries(kept), ...guards, PWD: plan.cwd };
}

/** Runs the harness against a sink that lives for this one request, and returns the request's text. */
async function captureRequest(
  app: App,
  { probeInto, program, harness }: Launchable,
  runDir: string,
  stop: AbortSignal,
): Promise<string> {
  let request: string | undefined;
  const sink = await startStandInModel((body) => {
    // A harness may also ask for a title or a summary. The turn itself is the longest request.
    if (body.includes(PROMPT) && body.length > (request?.length ?? 0)) request = body;
    return { text: 'OK' };
  });

  try {
    const probePlan = probeInto(runDir, sink.url, PROMPT);
    const { args, cwd, files } = probePlan.plan;
    writeRunFolder(runDir, files);
    const exit = await runChild({
      path: program,
      args,
      cwd,
      env: guardedEnv(app.machine.env, probePlan),
      signal: stop,
      timeoutMs: TIMEOUT_MS,
      onStart(input) {
        input.write(PROMPT);
        input.end();
      },
      onLine: () => undefined,
    });
    if (request !== undefined) return requestText(request);
    const { message = '', fix = '' } = failureOf(harness, newProgress(), exit) ?? {};
    throw new Refusal(502, {
      code: 'probe-failed',
      message: `No request arrived. ${(await app.scanner.redact(message)).slice(0, 500)}`,
      fix,
    });
  } finally {
    await sink.close();
  }
}

/** Holds explain against what the real harness sends. No model is called and no record is kept. */
export async function probe(app: App, request: ProbeRequest): Promise<Probe> {
  const prepared = await compileChecked(
    app,
    { ...request, profile: request.profile ?? DEFAULT_PROFILE },
    { guess: true },
  );
  const { view, harness, found } = prepared;
  const about = {
    profile: view.profile.id,
    harness: harness.id,
    harnessVersion: view.harness.version,
    digest: view.digest,
    sideEffects: [...harness.probe.sideEffects],
  };
  if (request.dryRun) return { ...about, agrees: null, items: [], native: [] };

  app.runs.refuseIfFull();
  const runDir = realpathSync(mkdtempSync(join(tmpdir(), 'bindery-probe-')));
  const sent = await app.runs
    .track(runDir, ({ signal }) => captureRequest(app, prepared, runDir, signal))
    .finally(() => removeRunFolder(runDir));
  const checks = compareWithRequest({ host: app.host, harness, view, found, runDir, request: sent });
  return {
    ...about,
    agrees: [...checks.items, ...checks.native].every(({ verdict }) => verdict !== 'differs'),
    ...checks,
  };
}
