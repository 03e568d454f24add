import { MAX_RESULT, type PermissionQuestion, type PermissionVerdict, type Run } from '@bindery/engine';
import type { Failure, Launch, LaunchRequest } from '@bindery/schema';
import type { LaunchRow } from '../../db/launches';
import { PausableTimer } from '../../system/pausable-timer';
import { removeRunFolder } from '../../system/run-folder';
import { errorMessage } from '../../system/user-error';
import type { App, AppForLaunches } from '../app';
import type { PermissionAsker } from '../permissions/asker';
import { HarnessRun } from './harness-run';
import { recordAndRunLaunch, launchEndedEvent, type LaunchHandle } from './lifecycle';
import type { LaunchEventBuffer, LaunchStopReason } from './live-runs';
import { HarnessOutputPublisher } from './output';
import type { PreparedLaunch } from './prepared';
import { LaunchRecordWriter } from './record-writer';
import { checkRequiredServersStart } from './required';
import { onDemandTextDirOf, runDirOf, writeRunFiles } from './run-files';
import { failureFromSpawnError, runHarnessPreflightChecks, spawnOptionsFor } from './spawn-options';

const MAX_REMARK_LENGTH = 500;

export type HeadlessLaunchOptions = Pick<LaunchRequest, 'prompt' | 'timeoutSeconds'> & {
  readonly requestId?: string;
  readonly extraArgs?: readonly string[];
};

/** Read from the prepared launch, since a follow-up may inherit it. */
const keepsTranscript = ({ details }: PreparedLaunch): boolean => details.options?.keepTranscript ?? false;

const timedOut = (seconds: number): LaunchStopReason => ({
  status: 'failed',
  error: {
    code: 'timeout',
    message: `The launch was ended after ${seconds} seconds.`,
    fix: 'Raise timeoutSeconds, or resume the launch.',
  },
});

/** A failure with a known cause, such as a missing login, is no fault of the protocol. */
const asProtocolFailure = (failure: Failure, { harness }: PreparedLaunch): Failure =>
  ['harness-failed', 'harness-outdated'].includes(failure.code)
    ? {
        code: 'protocol-failed',
        message: `The dialogue in which it asks for permission did not start. ${failure.message}`,
        fix: `If ${harness.command} works by itself, its protocol may have changed since ${harness.tested}. Launch with permissions: deny, which does without it.`,
      }
    : failure;

const fellBack = (failure: Failure, { harness }: PreparedLaunch): Failure => ({
  code: 'protocol-fallback',
  message: `The dialogue with ${harness.name} did not start, so it was run with a prompt alone. ${failure.message}`,
  fix: `Its protocol may have changed since ${harness.tested}. Update Bindery.`,
});

/** One headless launch, from its run folder to its closed record. */
class HeadlessLaunch {
  private readonly record: LaunchRecordWriter;
  private readonly output: HarnessOutputPublisher;
  private readonly timer: PausableTimer;
  private run: HarnessRun;
  private asker: Promise<PermissionAsker> | undefined;

  constructor(
    private readonly app: AppForLaunches,
    private readonly row: LaunchRow,
    private readonly prepared: PreparedLaunch,
    private readonly options: HeadlessLaunchOptions,
    private readonly controller: AbortController,
    buffer: LaunchEventBuffer,
  ) {
    this.record = new LaunchRecordWriter(app, row.id, prepared.release);
    this.output = new HarnessOutputPublisher(app, buffer, {
      keepThrough: keepsTranscript(prepared) ? this.record.queue : undefined,
      secrets: () => this.run.projection.secrets,
      ids: () => ({ runId: row.id, sessionId: this.run.progress.sessionId, requestId: options.requestId }),
    });
    this.run = this.planRun(prepared.asks ? 'ask' : undefined);
    const { timeoutSeconds: seconds = Infinity } = options;
    this.timer = new PausableTimer(seconds * 1000, () => controller.abort(timedOut(seconds)));
  }

  async finish(): Promise<Launch> {
    const failure = await this.execute().catch((error: unknown) =>
      failureFromSpawnError(this.app, this.prepared, error),
    );
    this.timer.cancel();
    const { signal } = this.controller;
    const stop = signal.aborted ? (signal.reason as LaunchStopReason) : undefined;
    return this.close(stop ?? { status: failure ? 'failed' : 'succeeded', error: failure ?? null });
  }

  private planRun(dialogue: Run['dialogue']): HarnessRun {
    const { app, row, prepared, output, controller } = this;
    const { extraArgs, prompt } = this.options;
    const projection = prepared.projectInto(runDirOf(app, row.id), {
      attachmentDir: onDemandTextDirOf(app, prepared),
      resume: prepared.resume,
      dialogue,
      extraArgs,
      prompt,
    });
    const ask = prepared.asks ? this.ask.bind(this) : undefined;
    return new HarnessRun({ record: this.record, prepared, prompt: prompt ?? '', output, controller, ask }, projection);
  }

  private async execute(): Promise<Failure | undefined> {
    const { app, prepared } = this;
    if (this.run.projection.refusal) return this.run.projection.refusal;
    // From here on the session may hold the old text or the new, so the next resume must send it again.
    this.record.update({ heldText: '' });
    const spawnOptions = this.writeFiles();
    const early =
      (await checkRequiredServersStart(app, prepared, spawnOptions)) ?? (await this.preflight(spawnOptions));
    if (early) return early;
    const failure = await this.run.execute(spawnOptions);
    if (!failure || !this.run.failedInHandshake || this.controller.signal.aborted) return failure;
    return prepared.asks ? asProtocolFailure(failure, prepared) : this.executeWithoutDialogue(failure);
  }

  private async executeWithoutDialogue(cause: Failure): Promise<Failure | undefined> {
    removeRunFolder(runDirOf(this.app, this.row.id));
    const plain = this.planRun('none');
    if (plain.projection.refusal) return cause;
    this.run = plain;
    const spawnOptions = this.writeFiles();
    const failure = (await this.preflight(spawnOptions)) ?? (await this.run.execute(spawnOptions));
    // If both ways fail before the model answers, the cause lies elsewhere.
    if (this.run.progress.delivered) this.run.progress.notices.push(fellBack(cause, this.prepared));
    return failure;
  }

  private writeFiles() {
    const { app, row, prepared } = this;
    const { projection } = this.run;
    writeRunFiles(runDirOf(app, row.id), projection.plan.files, onDemandTextDirOf(app, prepared));
    return spawnOptionsFor(app, row.id, prepared, projection, this.controller.signal);
  }

  private preflight(spawnOptions: ReturnType<typeof spawnOptionsFor>): Promise<Failure | undefined> {
    const { projection, progress } = this.run;
    progress.notices.push(...(projection.notices ?? []));
    return runHarnessPreflightChecks(spawnOptions, projection.preflights, progress.notices);
  }

  private async ask(question: PermissionQuestion, signal: AbortSignal): Promise<PermissionVerdict> {
    try {
      const { decisionTimeoutSeconds } = this.prepared.details.options ?? {};
      // Loaded only now, since most launches never ask.
      this.asker ??= import('../permissions/asker').then(
        ({ PermissionAsker }) => new PermissionAsker(this.app, this.row.id, this.output, decisionTimeoutSeconds),
      );
      return await this.timer.pauseDuring((await this.asker).ask(question, signal));
    } catch (error) {
      const fix = `The user could not be asked: ${errorMessage(error)}. Mend that, and resume the launch.`;
      this.run.progress.denials.push({ tool: question.tool, subject: question.subject, fix });
      return { allowed: false, message: 'The user could not be asked, so this call is denied.' };
    }
  }

  private async close({ status, error }: Pick<LaunchRow, 'status' | 'error'>): Promise<Launch> {
    const { output } = this;
    const { progress, exitCode } = this.run;
    const brief = (text: string) => output.clean(text, MAX_REMARK_LENGTH);
    const result = progress.result === undefined ? undefined : output.clean(progress.result, MAX_RESULT);
    const cleanFailure = (failure: Failure) => ({ ...failure, message: brief(failure.message) });
    const outcome = {
      status,
      exitCode,
      error: error && cleanFailure(error),
      denials: progress.denials.map((denial) => ({
        ...denial,
        subject: denial.subject && brief(denial.subject),
      })),
      notices: [...this.row.notices, ...progress.notices.map(cleanFailure)],
      result: (keepsTranscript(this.prepared) ? result : undefined) ?? null,
    };
    const { launch, isSaved } = await this.record.close(outcome, output.lastSeq);
    if (!isSaved) output.publishUnstored(launchEndedEvent(launch));
    return { ...launch, result };
  }
}

/** Returns as soon as the record exists. */
export async function startHeadlessLaunch(
  app: App,
  prepared: PreparedLaunch,
  options: HeadlessLaunchOptions,
): Promise<LaunchHandle> {
  const prompt = keepsTranscript(prepared) ? app.scanner.redact(options.prompt ?? '') : undefined;
  return recordAndRunLaunch(
    app,
    prepared,
    { mode: 'headless', prompt, requestId: options.requestId },
    (row, controller, buffer) => new HeadlessLaunch(app, row, prepared, options, controller, buffer).finish(),
  );
}
