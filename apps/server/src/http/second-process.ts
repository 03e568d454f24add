// The server's end of the process that works on what would keep others waiting. `answer-forwarded.ts` is the other end.
import { type ChildProcess, fork } from 'node:child_process';
import type { ExplainRequest, ProjectResolutionRules, ViewAsData } from '../core/view/request';
import { startWatchdog } from '../system/child';
import type { Machine } from '../system/machine';
import type { SentDependencies } from '../system/sent-dependencies';
import { UserError } from '../system/user-error';

/** It then ends, which gives its memory back. */
const IDLE_MS = 60_000;

/** A request that has passed the guards. */
export interface ForwardedRequest {
  readonly trusted: boolean;
  readonly method: string;
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly bytes: Uint8Array;
}

export interface ForwardedReply {
  readonly status: number;
  readonly headers: [string, string][];
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** What the process can be asked for. */
export interface Jobs {
  answer(request: ForwardedRequest): Promise<ForwardedReply>;
  /** Undefined if that fails. */
  compile(question: { request: ExplainRequest; rules: ProjectResolutionRules }): Promise<ViewAsData | undefined>;
}

export interface ServerDetails {
  readonly machine: Omit<Machine, 'now'>;
  /** No answer may show it. */
  readonly token: string;
  /** It bounds the probes that the process runs. */
  readonly maxLaunches: number | undefined;
}

export type JobMessage = {
  [Name in keyof Jobs]: { readonly id: number; readonly name: Name; readonly input: Parameters<Jobs[Name]>[0] };
}[keyof Jobs] & { readonly server: ServerDetails };

export interface JobResult<Output = unknown> {
  readonly id: number;
  readonly output: Output;
  readonly dependencies: SentDependencies;
}

const endedEarlyError = () =>
  new UserError('unavailable', {
    code: 'request-interrupted',
    message:
      'The process that worked on this request ended before it answered. A change was stored whole or not at all.',
    fix: 'Send the request again. If memory is short, split a large manifest.',
  });

interface Running {
  readonly child: ChildProcess;
  readonly ended: Promise<unknown>;
  readonly waiting: Map<number, { resolve: (result: JobResult) => void; reject: (error: Error) => void }>;
}

/** It shares the store as any command does, and is started when it is first needed. */
export class SecondProcess {
  private running: Running | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private lastId = 0;
  private lastInLine = Promise.resolve();
  private isClosed = false;

  /** `program` is Bindery's own script. */
  constructor(
    private readonly program: string,
    private readonly server: ServerDetails,
  ) {}

  ask<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]) {
    if (this.isClosed) throw endedEarlyError();
    clearTimeout(this.idleTimer);
    const { child, waiting } = (this.running ??= this.start());
    const id = ++this.lastId;
    return new Promise<JobResult<Awaited<ReturnType<Jobs[Name]>>>>((resolve, reject) => {
      child.send({ id, name, input, server: this.server });
      waiting.set(id, { resolve: resolve as (result: JobResult) => void, reject });
    });
  }

  /**
   * For a request that changes nothing. Those go one at a time, so that a launch or a write waits for one at most, and one
   * whose client has hung up can be dropped.
   */
  answerInTurn(request: ForwardedRequest, isWanted: () => boolean): Promise<JobResult<ForwardedReply> | undefined> {
    const answer = this.lastInLine.then(() => (isWanted() ? this.ask('answer', request) : undefined));
    this.lastInLine = answer.then(
      () => undefined,
      () => undefined,
    );
    return answer;
  }

  /** Work that is under way is cut short, which leaves its change stored whole or not at all. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async stop(): Promise<void> {
    clearTimeout(this.idleTimer);
    const { child, waiting, ended } = this.running ?? {};
    this.running = undefined;
    if (waiting?.size) child?.kill();
    else if (child?.connected) child.disconnect();
    await ended;
  }

  private start(): Running {
    const child = fork(this.program, ['__request'], {
      // The folder that the server started in may be gone.
      cwd: '/',
      // In a process group of its own, which the watchdog ends.
      detached: true,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // Were it to outlive a killed server, it could store a change on top of later ones.
    const watchdog = child.pid === undefined ? undefined : startWatchdog(child.pid);
    child.on('exit', () => watchdog?.kill('SIGKILL'));
    const waiting: Running['waiting'] = new Map();
    child.on('message', (result: JobResult) => {
      waiting.get(result.id)?.resolve(result);
      waiting.delete(result.id);
      if (!waiting.size) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
    });
    for (const event of ['error', 'disconnect', 'exit'])
      child.on(event, () => {
        if (this.running?.child === child) this.running = undefined;
        for (const { reject } of waiting.values()) reject(endedEarlyError());
      });
    return { child, waiting, ended: new Promise((resolve) => child.on('exit', resolve).on('error', resolve)) };
  }
}
