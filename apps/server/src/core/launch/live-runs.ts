import type { Failure } from '@bindery/schema';
import type { EventWithStreamId } from '../../db/events';
import { UserError } from '../../system/user-error';

const BUFFER_CHARACTERS = 1_000_000;
const FINISHED_BUFFERS = 16;

/** Why a launch was ended from outside. */
export interface LaunchStopReason {
  readonly status: 'cancelled' | 'failed';
  readonly error: Failure | null;
}

const SHUT_DOWN: LaunchStopReason = {
  status: 'cancelled',
  error: { code: 'server-stopped', message: 'Bindery was stopped during this launch.', fix: 'Resume the launch.' },
};

/** The latest events of one launch. Older ones fall off the front. */
export class LaunchEventBuffer {
  private readonly held: { numbered: EventWithStreamId; size: number }[] = [];
  private size = 0;

  push(numbered: EventWithStreamId, size: number): void {
    this.held.push({ numbered, size });
    this.size += size;
    while (this.size > BUFFER_CHARACTERS && this.held.length > 1) this.size -= this.held.shift()?.size ?? 0;
  }

  after(id: number, limit: number): EventWithStreamId[] {
    const start = Math.max(0, id + 1 - (this.held[0]?.numbered.id ?? 0));
    return this.held.slice(start, start + limit).map(({ numbered }) => numbered);
  }
}

/** The launches that this process is running, and the output of the last few that it ran. */
export class RunningLaunches {
  private readonly running = new Map<string, { controller: AbortController; done: Promise<unknown> }>();
  private readonly buffers = new Map<string, LaunchEventBuffer>();
  private closing = false;

  constructor(private readonly limit: number) {}

  refuseIfClosing(): void {
    if (this.closing)
      throw new UserError('unavailable', {
        code: 'server-stopping',
        message: 'Bindery is stopping.',
        fix: 'Start it again, and repeat the request.',
      });
  }

  throwIfFull(): void {
    this.refuseIfClosing();
    if (this.running.size >= this.limit)
      throw new UserError('too-many', {
        code: 'too-many-launches',
        message: `This server runs at most ${this.limit} launches at once.`,
        fix: 'Wait for one to end, or start the server with a higher --max-launches.',
      });
  }

  track<Result>(
    id: string,
    run: (controller: AbortController, buffer: LaunchEventBuffer) => Promise<Result>,
  ): Promise<Result> {
    const controller = new AbortController();
    const buffer = new LaunchEventBuffer();
    this.buffers.set(id, buffer);
    const done = run(controller, buffer).finally(() => {
      this.running.delete(id);
      const finished = [...this.buffers.keys()].filter((other) => !this.running.has(other) && other !== id);
      for (const old of finished.slice(0, 1 - FINISHED_BUFFERS)) this.buffers.delete(old);
    });
    this.running.set(id, { controller, done: done.catch(() => undefined) });
    return done;
  }

  bufferOf(id: string): LaunchEventBuffer | undefined {
    return this.buffers.get(id);
  }

  /** Resolves once the launch has ended, to false if this process is not running it. */
  async stop(id: string, why: LaunchStopReason): Promise<boolean> {
    const run = this.running.get(id);
    run?.controller.abort(why);
    await run?.done;
    return run !== undefined;
  }

  async stopAll(why = SHUT_DOWN): Promise<void> {
    this.closing = true;

    await Promise.all([...this.running.keys()].map((id) => this.stop(id, why)));
  }
}
