import {
  failureOf,
  hashOf,
  newProgress,
  type PermissionQuestion,
  type PermissionVerdict,
  type Progress,
  type Projection,
  parseRow,
} from '@bindery/engine';
import type { Failure, Output } from '@bindery/schema';
import { runChildProcess } from '../../system/child';
import { openConversation } from './conversation';
import type { LaunchStopReason } from './live-runs';
import type { HarnessOutputPublisher } from './output';
import type { PreparedLaunch } from './prepared';
import type { LaunchRecordWriter } from './record-writer';
import { failureOfRequiredServer } from './required';
import type { SpawnOptions } from './short-run';

const MAX_REMARKS = 100;
/** A harness starts its servers before it takes the prompt, and those may be slow. */
const HANDSHAKE_SECONDS = 180;
const EXIT_GRACE_MS = 1500;

const LINE_TOO_LONG: Output = {
  type: 'run.notice',
  payload: { text: 'A line of output was too long to read, and was skipped.' },
};

export interface HarnessRunContext {
  readonly record: LaunchRecordWriter;
  readonly prepared: PreparedLaunch;
  readonly prompt: string;
  readonly output: HarnessOutputPublisher;
  /** Ends the whole launch. */
  readonly controller: AbortController;
  /** Undefined in a launch that does not ask. */
  readonly ask?: (question: PermissionQuestion, signal: AbortSignal) => Promise<PermissionVerdict>;
}

/** One start of a harness in a headless launch, until it exits. */
export class HarnessRun {
  readonly progress: Progress = newProgress();
  exitCode: number | null = null;
  private readonly questions = new Map<AbortController, Promise<unknown>>();

  constructor(
    private readonly context: HarnessRunContext,
    readonly projection: Projection,
  ) {}

  /** The dialogue broke off before the harness took the prompt, so nothing has been done yet. */
  get failedInHandshake(): boolean {
    return this.projection.dialogue !== undefined && !this.progress.turnStarted;
  }

  async execute(spawnOptions: SpawnOptions): Promise<Failure | undefined> {
    const { progress, projection } = this;
    const { prepared, prompt, controller } = this.context;
    const { harness } = prepared;
    const child = new AbortController();
    const stopChild = () => child.abort();
    let lingering: NodeJS.Timeout | undefined;
    const conversation = await openConversation(harness, projection.dialogue, {
      prompt,
      progress,
      advance: (read) => this.advance(read),
      ask: (question, withdrawn) => this.ask(question, withdrawn),
      finish: () => void (lingering = setTimeout(stopChild, EXIT_GRACE_MS)),
    });
    if (controller.signal.aborted) stopChild();
    controller.signal.addEventListener('abort', stopChild);
    const handshake = setTimeout(() => {
      if (!this.failedInHandshake) return;
      progress.complaint = `It did not take the prompt within ${HANDSHAKE_SECONDS} seconds.`;
      stopChild();
    }, HANDSHAKE_SECONDS * 1000);
    try {
      const ended = await runChildProcess({
        ...spawnOptions,
        signal: child.signal,
        args: projection.plan.args,
        endsWithParent: projection.dialogue !== undefined,
        onStart: (input, leader) => {
          this.context.record.update({ leader: leader ?? null });
          conversation.start(input);
        },
        onLine: async (line, input) => {
          if (line === undefined) this.advance(() => [LINE_TOO_LONG]);
          else await conversation.read(parseRow(line), line, input);
          this.stopIfRequiredServerIsDown();
        },
        onErrorLine: (line) => {
          harness.readErrorLine?.(line, progress);
          this.stopIfRequiredServerIsDown();
        },
      });
      const wasDismissed = lingering && child.signal.aborted && !controller.signal.aborted;
      const exit = wasDismissed ? { ...ended, code: 0, signal: null } : ended;
      this.exitCode = exit.code;
      this.advance(() => harness.readExit?.(exit, progress) ?? []);
      const failure = failureOf(harness, progress, exit);
      // A protocol's server exits with 0 whatever became of the turn, where a run with a prompt alone gives 1.
      if (failure && projection.dialogue && exit.code === 0) this.exitCode = 1;
      return failure;
    } finally {
      clearTimeout(handshake);
      clearTimeout(lingering);
      for (const question of this.questions.keys()) question.abort('launch-end');
      await Promise.all(this.questions.values());
    }
  }

  private ask(question: PermissionQuestion, withdrawn?: AbortSignal): Promise<PermissionVerdict> {
    const { ask, controller } = this.context;
    if (!ask) {
      const { tool, subject, fix } = question;
      this.progress.denials.push({ tool, subject: subject || undefined, fix });
      return Promise.resolve({ allowed: false, message: 'This call needs permission, and this launch cannot ask.' });
    }
    const waiting = new AbortController();
    const endWithLaunch = () => waiting.abort('launch-end');
    if (controller.signal.aborted) endWithLaunch();
    controller.signal.addEventListener('abort', endWithLaunch, { signal: waiting.signal });
    withdrawn?.addEventListener('abort', () => waiting.abort('harness'));
    const verdict = ask(question, waiting.signal).finally(() => {
      waiting.abort();
      this.questions.delete(waiting);
    });
    this.questions.set(waiting, verdict);
    return verdict;
  }

  private stopIfRequiredServerIsDown(): void {
    const { harness, payload } = this.context.prepared;
    // A harness that requires a server by itself fails with its own words.
    const error = !harness.requiresServers && failureOfRequiredServer(payload, this.progress.serversDown);
    if (error) this.context.controller.abort({ status: 'failed', error } satisfies LaunchStopReason);
  }

  /** Lets the adapter read on, then records and publishes what that showed. */
  private advance(read: () => readonly Output[]): void {
    const { progress } = this;
    const before = { ...progress };
    const outputs = read();
    for (const remarks of [progress.denials, progress.notices]) remarks.splice(MAX_REMARKS);
    if (progress.sessionId !== before.sessionId) this.context.record.update({ sessionId: progress.sessionId ?? null });
    if (progress.delivered && !before.delivered)
      this.context.record.update({ delivered: true, heldText: hashOf(this.projection.plan.text) });
    for (const output of outputs) this.context.output.publish(output);
  }
}
