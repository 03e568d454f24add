import { Hono } from 'hono';
import { once } from 'node:events';
import { closeApp, openApp } from '../core/app';
import { FEATURE_HOOKS } from '../features';
import { databasePath } from '../system/machine';
import { redactUserError } from '../system/user-error';
import { ServerCredentials } from './credentials';
import { validateAndHandleRequest } from './dispatch';
import type { ForwardedReply, ForwardedRequest } from './long-requests';
import { asUserError, problemResponse } from './problems';
import { allRoutes } from './routes';

async function answer({ machine: place, token, trusted, method, url, headers, bytes }: ForwardedRequest) {
  const machine = { ...place, now: () => new Date() };
  const app = openApp(machine, FEATURE_HOOKS);
  app.scanner.guard(token);
  const router = new Hono().onError((error) =>
    problemResponse(redactUserError(asUserError(error, databasePath(machine)), app.scanner)),
  );
  for (const route of await allRoutes(new ServerCredentials(machine.now), false))
    if (route.isLong) router.on(route.method, route.path, (c) => validateAndHandleRequest(app, route, c, trusted));
  try {
    return await router.fetch(new Request(url, { method, headers, body: bytes.length ? new Uint8Array(bytes) : null }));
  } finally {
    await closeApp(app);
  }
}

/** All that the second process of `long-requests.ts` does: it answers one request from the server, and ends. */
export async function answerForwardedRequest(): Promise<void> {
  if (!process.send) return;
  const [request] = (await once(process, 'message')) as [ForwardedRequest];
  const response = await answer(request).catch((error: unknown) =>
    problemResponse(asUserError(error, databasePath({ ...request.machine, now: () => new Date() }))),
  );
  const reply: ForwardedReply = {
    status: response.status,
    headers: [...response.headers],
    bytes: new Uint8Array(await response.arrayBuffer()),
  };
  // The server may have stopped meanwhile.
  process.send(reply, () => process.connected && process.disconnect());
}
