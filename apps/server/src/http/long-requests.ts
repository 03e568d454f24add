// Some requests are seconds of work that cannot pause, such as parsing a large manifest. A second process answers those,
// sharing the store as any command does, so that the server goes on answering others.
import { fork } from 'node:child_process';
import type { RequestContext, Route } from '../core/routes/route';
import type { Machine } from '../system/machine';
import { UserError } from '../system/user-error';

/** A request that has passed the guards. */
export interface ForwardedRequest {
  readonly machine: Omit<Machine, 'now'>;
  /** The server's token, which no answer may show. */
  readonly token: string;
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

const endedEarlyError = () =>
  new UserError('unavailable', {
    code: 'request-interrupted',
    message:
      'The process that worked on this request ended before it answered. A change was stored whole or not at all.',
    fix: 'Send the request again. If memory is short, split a large manifest.',
  });

function askSecondProcess(program: string, request: ForwardedRequest): Promise<ForwardedReply> {
  return new Promise((resolve, reject) => {
    const child = fork(program, ['__request'], {
      // The folder that the server started in may be gone.
      cwd: '/',
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.once('message', (reply) => resolve(reply as ForwardedReply));
    for (const event of ['error', 'close']) child.on(event, () => reject(endedEarlyError()));
    child.send(request);
  });
}

/** `program` is Bindery's own script. One such process runs at a time, since each may need much memory. */
export function withLongRequestsForwarded(
  routes: readonly Route[],
  program: string,
  { env, home, cwd }: Machine,
  token: string,
): Route[] {
  let previous: Promise<unknown> = Promise.resolve();
  async function forward({ app, http: { req }, trusted, bytes }: RequestContext): Promise<Response> {
    const request = { machine: { env: { ...env }, home, cwd }, token, trusted, bytes };
    const asking = previous.then(() =>
      askSecondProcess(program, { ...request, method: req.method, url: req.url, headers: req.header() }),
    );
    previous = asking.then(
      () => app.events.wake(),
      () => undefined,
    );
    const reply = await asking;
    return new Response(reply.bytes.length ? reply.bytes : null, reply);
  }
  return routes.map((route) =>
    route.isLong ? { ...route, handle: (call) => (route.isLong?.(call) ? forward(call) : route.handle(call)) } : route,
  );
}
