import {
  balance,
  bareProbe,
  compareWithRequest,
  estimateTokens,
  requestText,
  type Running,
  runningIn,
} from '@bindery/engine';
import type { Failure, Probe, ProbeRequest, RequestBalance } from '@bindery/schema';
import { join } from 'node:path';
import { makeTemporaryFolder } from '../../../system/scratch-folders';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { compileLaunchableView } from '../../launch/prepare';
import type { LaunchableView } from '../../launch/prepared';
import { DEFAULT_PROFILE_ID } from '../../view/profile';
import { saveProbedTokenCounts } from '../../view/measurements';
import type { CompiledView } from '../../view/request';
import { type CapturedModelRequest, captureModelRequest, PROBE_PROMPT } from './capture';
import { runHarnessHook } from './hooks';
import { diagnoseServerThatDidNotStart } from './servers';
import { describeHookOrServer, hookCommandOf, listProbeSideEffects } from './side-effects';

const SHOWN_LINES = 10;
const SHOWN_CHARACTERS = 160;

interface Probing {
  readonly app: App;
  readonly prepared: LaunchableView & CompiledView;
  /** What a full probe runs. Undefined in a plain one. */
  readonly running: readonly Running[] | undefined;
  readonly runDir: string;
  readonly signal: AbortSignal;
}

async function runHooks({ app, prepared, running = [], runDir, signal }: Probing) {
  const env = { ...app.machine.env, ...prepared.projectInto(runDir).secretEnv };
  const place = { cwd: prepared.view.project.cwd, env, signal };
  const ran = await Promise.all(
    running.map(async (one) => {
      const hook = hookCommandOf(one);
      return hook
        ? [{ ...one, ...(await runHarnessHook(app.scanner.redact(describeHookOrServer(one)), hook, place)) }]
        : [];
    }),
  );
  const finished = ran.flat().filter((one) => 'text' in one);
  const isReplaced = ({ replacedBy = [] }: Running) =>
    finished.some(({ of, text }) => text && replacedBy.some((later) => later === of));
  return {
    hookTexts: finished.map((one) => (isReplaced(one) ? { ...one, text: '' } : one)),
    notices: ran.flat().flatMap((one) => ('notice' in one ? one.notice : [])),
  };
}

/** The harness's own request, or why there is none. The comparison does not need it. */
async function captureBare(
  { app, prepared, runDir, signal }: Probing,
  first: CapturedModelRequest,
): Promise<string | Failure> {
  const run = { host: app.host, runDir: join(runDir, 'bare'), prompt: PROBE_PROMPT };
  try {
    const { body } = await captureModelRequest(app, prepared, {
      ...bareProbe(prepared.harness, run, first),
      runDir: run.runDir,
      signal,
    });
    return body;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      code: 'probe-failed',
      message: `${prepared.harness.name} did not run in an empty home, so the request is not split by source. ${error.message}`,
      fix: "If a version manager's shim starts it, put the program's own folder first on PATH.",
    };
  }
}

function redacted({ scanner }: Pick<App, 'scanner'>, request: RequestBalance): RequestBalance {
  const lines = scanner.redact(request.unexplained.join('\n')).split('\n').filter(Boolean);
  return { ...request, unexplained: lines.slice(0, SHOWN_LINES).map((line) => line.trim().slice(0, SHOWN_CHARACTERS)) };
}

async function observe(probing: Probing): Promise<Pick<Probe, 'items' | 'native' | 'request' | 'notices'>> {
  const { app, prepared, running, runDir, signal } = probing;
  const { view, harness, found } = prepared;
  const planFor = (sinkUrl: string) => prepared.probeInto(runDir, sinkUrl, PROBE_PROMPT, running !== undefined);
  const first = await captureModelRequest(app, prepared, { runDir, env: app.machine.env, signal, planFor });
  const { body } = first;
  const [bareBody, { hookTexts, notices: ofHooks }] = await Promise.all([
    captureBare(probing, first),
    runHooks(probing),
  ]);
  const isSplit = typeof bareBody === 'string';
  const request = balance({ harness, view, found, runDir, body, bareBody: isSplit ? bareBody : '{}', hookTexts });

  const tokensOf = new Map(request.parts.map(({ source, tokens }) => [source, tokens]));
  const servers = running?.filter((one) => !hookCommandOf(one) && tokensOf.has(one.source)) ?? [];
  const sized = [
    ...hookTexts.map((one) => ({ running: one, tokens: estimateTokens(one.text.trim()) })),
    ...servers.map((one) => ({ running: one, tokens: tokensOf.get(one.source) ?? 0 })),
  ];
  saveProbedTokenCounts(app, sized);
  const silent = harness.probe.startsServers
    ? (running ?? []).filter((one) => !hookCommandOf(one) && !servers.includes(one))
    : [];
  const ofServers = await Promise.all(silent.map((one) => diagnoseServerThatDidNotStart(app, prepared, one, signal)));
  const notices = [...ofHooks, ...ofServers.filter((notice) => notice !== undefined)];
  const heardFrom = running && new Set(sized.filter(({ tokens }) => tokens).map((one) => one.running.of));
  return {
    ...compareWithRequest({ host: app.host, harness, view, found, runDir, request: requestText(body), heardFrom }),
    ...(isSplit ? { request: redacted(app, request), notices } : { notices: [...notices, bareBody] }),
  };
}

/** Holds explain against what the real harness sends. No model is called and no record is kept. */
export async function probeHarness(app: App, { full, ...request }: ProbeRequest): Promise<Probe> {
  const launchable = await compileLaunchableView(
    app,
    { ...request, profile: request.profile ?? DEFAULT_PROFILE_ID },
    { guess: true },
  );
  const prepared = { ...launchable, ...launchable.inFull() };
  const { view, harness, found, payload } = prepared;
  const place = { harness: harness.id, cwd: view.project.cwd };
  const running = full ? runningIn(app.host, place, { found, items: view.items, payload }) : undefined;
  const about = {
    profile: view.profile.id,
    harness: harness.id,
    harnessVersion: view.harness.version,
    digest: view.digest,
    sideEffects: listProbeSideEffects(app.host, prepared, running).map((effect) => app.scanner.redact(effect)),
  };
  if (request.dryRun) return { ...about, agrees: null, items: [], native: [] };

  app.runs.throwIfFull();
  const { path: runDir, remove } = makeTemporaryFolder(app.stateDir, 'bindery-probe');
  const seen = await app.runs
    .track(runDir, ({ signal }) => observe({ app, prepared, running, runDir, signal }))
    .finally(remove);
  return { ...about, agrees: [...seen.items, ...seen.native].every(({ verdict }) => verdict !== 'differs'), ...seen };
}
