import { failureOf, hashOf, MAX_RESULT, newProgress, type Progress, type Projection } from '@bindery/engine';
import type { Failure, Launch, LaunchRequest, Output } from '@bindery/schema';
import { type LaunchRow, updateLaunch } from '../../db/launches';
import { runChildProcess } from '../../system/child';
import type { App, RunContext } from '../app';
import { beginLaunch, closeLaunchRecord, type LaunchHandle } from './lifecycle';
import type { LaunchEventBuffer, LaunchStopReason } from './live-runs';
import { HarnessOutputPublisher } from './output';
import type { PreparedLaunch } from './prepared';
import { launchFromRow } from './records';
import { failureOfRequiredServer, tryRequiredServers } from './required';
import { onDemandTextDirOf, removeRunFiles, runDirOf, writeRunFiles } from './run-files';
import { failureFromSpawnError, runPreflights, spawnOptionsFor } from './spawn-options';

const MAX_REMARK_LENGTH = 500;
const MAX_REMARKS = 100;

const LINE_TOO_LONG: Output = {
  type: 'run.notice',
  payload: { text: 'A line of output was too long to read, and was skipped.' },
};

export type HeadlessLaunchOptions = Pick<LaunchRequest, 'prompt' | 'timeoutSeconds'> & {
  readonly requestId?: string;
  readonly extraArgs?: readonly string[];
};

/** Read from the prepared launch, since a follow-up may inherit it. */
const keepsTranscript = ({ details }: PreparedLaunch): boolean => details.options?.keepTranscript ?? false;

function parseLine(line: string): unknown {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

const timedOut = (seconds: number): LaunchStopReason => ({
  status: 'failed',
  error: {
    code: 'timeout',
    message: `The launch was ended after ${seconds} seconds.`,
    fix: 'Raise timeoutSeconds, or resume the launch.',
  },
});

/** One headless run, from its run folder to its closed record. */
class HeadlessRun {
  private readonly progress: Progress = newProgress();
  private readonly runDir: string;
  private readonly attachmentDir: string | undefined;
  private readonly projection: Projection;
  private readonly output: HarnessOutputPublisher;
  private exitCode: number | null = null;

  constructor(
    private readonly app: RunContext,
    private readonly row: LaunchRow,
    private readonly prepared: PreparedLaunch,
    private readonly options: HeadlessLaunchOptions,
    buffer: LaunchEventBuffer,
  ) {
    this.runDir = runDirOf(app, row.id);
    this.attachmentDir = onDemandTextDirOf(app, prepared);
    this.projection = prepared.projectInto(this.runDir, {
      attachmentDir: this.attachmentDir,
      extraArgs: options.extraArgs,
      prompt: options.prompt,
      resume: prepared.resume,
    });
    this.output = new HarnessOutputPublisher(app, buffer, {
      keep: keepsTranscript(prepared),
      secrets: this.projection.secrets,
    });
  }

  async finish(controller: AbortController): Promise<Launch> {
    const { timeoutSeconds: seconds } = this.options;
    const timer = seconds && setTimeout(() => controller.abort(timedOut(seconds)), seconds * 1000);
    const failure = await this.execute(controller).catch((error: unknown) =>
      failureFromSpawnError(this.app, this.prepared, error),
    );
    clearTimeout(timer);
    removeRunFiles(this.app, this.row.id);
    const stop = controller.signal.aborted ? (controller.signal.reason as LaunchStopReason) : undefined;
    return this.close(stop ?? { status: failure ? 'failed' : 'succeeded', error: failure ?? null });
  }

  private async execute(controller: AbortController): Promise<Failure | undefined> {
    const { harness, payload } = this.prepared;
    const { plan, preflights } = this.projection;
    const spawnOptions = spawnOptionsFor(this.app, this.row.id, this.prepared, this.projection, controller.signal);
    writeRunFiles(this.runDir, plan.files, this.attachmentDir);
    // From here on the session may hold the old text or the new, so the next resume must send it again.
    this.save({ heldText: '' });
    const failure =
      (await tryRequiredServers(this.app, this.prepared, spawnOptions)) ??
      (await runPreflights(spawnOptions, preflights, this.progress.notices));
    if (failure) return failure;
    const stopIfRequiredIsDown = () => {
      // A harness that requires a server by itself fails with its own words.
      const error = !harness.requiresServers && failureOfRequiredServer(payload, this.progress.serversDown);
      if (error) controller.abort({ status: 'failed', error } satisfies LaunchStopReason);
    };
    const exit = await runChildProcess({
      ...spawnOptions,
      args: plan.args,
      onStart: (input, leader) => {
        this.save({ leader: leader ?? null });
        input.write(this.options.prompt ?? '');
        input.end();
      },
      onLine: (line) => {
        this.advance(() =>
          line === undefined ? [LINE_TOO_LONG] : harness.readEvent(parseLine(line), this.progress, line),
        );
        stopIfRequiredIsDown();
      },
      onErrorLine: (line) => {
        harness.readErrorLine?.(line, this.progress);
        stopIfRequiredIsDown();
      },
    });
    this.exitCode = exit.code;
    this.advance(() => harness.readExit?.(exit, this.progress) ?? []);
    return failureOf(harness, this.progress, exit);
  }

  /** Lets the adapter read on, then records and publishes what that showed. */
  private advance(read: () => Output[]): void {
    const { progress, row } = this;
    const before = { ...progress };
    const outputs = read();
    for (const remarks of [progress.denials, progress.notices]) remarks.splice(MAX_REMARKS);
    if (progress.sessionId !== before.sessionId) this.save({ sessionId: progress.sessionId ?? null });
    if (progress.delivered && !before.delivered)
      this.save({ delivered: true, heldText: hashOf(this.projection.plan.text) });
    const ids = { runId: row.id, sessionId: progress.sessionId, requestId: this.options.requestId };
    for (const output of outputs) this.output.publish(output, ids);
  }

  private save(changes: Partial<LaunchRow>): void {
    updateLaunch(this.app.db, this.row.id, changes);
  }

  private async close({ status, error }: Pick<LaunchRow, 'status' | 'error'>): Promise<Launch> {
    const { progress, output } = this;
    const brief = (text: string) => output.clean(text, MAX_REMARK_LENGTH);
    const result = progress.result === undefined ? undefined : output.clean(progress.result, MAX_RESULT);
    const cleanFailure = (failure: Failure) => ({ ...failure, message: brief(failure.message) });
    const outcome = {
      status,
      exitCode: this.exitCode,
      error: error && cleanFailure(error),
      denials: progress.denials.map((denial) => ({
        ...denial,
        subject: denial.subject && brief(denial.subject),
      })),
      notices: [
        ...this.row.notices,
        ...progress.notices.map(cleanFailure),
        ...(await this.prepared.release(this.row.id)),
      ],
      result: (keepsTranscript(this.prepared) ? result : undefined) ?? null,
    };
    return { ...launchFromRow(closeLaunchRecord(this.app, this.row.id, outcome, output.lastSeq)), result };
  }
}

/** Returns as soon as the record exists. */
export async function startHeadlessLaunch(
  app: App,
  prepared: PreparedLaunch,
  options: HeadlessLaunchOptions,
): Promise<LaunchHandle> {
  const prompt = keepsTranscript(prepared) ? app.scanner.redact(options.prompt ?? '') : undefined;
  return beginLaunch(
    app,
    prepared,
    { mode: 'headless', prompt, requestId: options.requestId },
    (row, controller, buffer) => new HeadlessRun(app, row, prepared, options, buffer).finish(controller),
  );
}
