import type { Context } from 'hono';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refreshSources } from '../core/app';
import { NO_QUERY, type Route, type ServerContext } from '../core/routes/route';
import { withoutLineNumbers } from '../sources/document';
import { parseJson } from '../sources/json';
import { MAX_MANIFEST_BYTES } from '../sources/manifest';
import { validate } from '../sources/validate';
import { UserError } from '../system/user-error';
import { authorize } from './guards';

async function readBody(request: Request): Promise<Uint8Array> {
  const tooLarge = () =>
    new UserError('too-large', {
      code: 'body-too-large',
      message: `A body may have ${MAX_MANIFEST_BYTES / 1024 / 1024} MiB at most.`,
      fix: 'Refer to long text by path, or split the manifest.',
    });
  if (Number(request.headers.get('content-length')) > MAX_MANIFEST_BYTES) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_MANIFEST_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw new UserError('malformed', {
      code: 'body-cut',
      message: 'The body did not arrive whole.',
      fix: 'Send the request again.',
    });
  }
  if (size > MAX_MANIFEST_BYTES) throw tooLarge();
  return Buffer.concat(chunks);
}

/** Takes one request through the token check and validation to its route's handler. */
export async function dispatch(server: ServerContext, route: Route, { req }: Context): Promise<Response> {
  const trusted = authorize(server, route, req.header('authorization'));
  const query = validate(route.query ?? NO_QUERY, withoutLineNumbers({ ...req.query() }), 'malformed');
  const bytes = route.body ? await readBody(req.raw) : new Uint8Array();
  await refreshSources(server.app);
  const requestId = randomUUID();
  const headers = new Headers({ 'x-request-id': requestId, 'cache-control': 'no-store' });
  const reply = { status: route.statuses?.[0] ?? 200, headers };
  const json = () => parseJson(bytes);
  // Browsers set this header, and the guards let no page through but the dashboard.
  const door = req.header('sec-fetch-site') === 'same-origin' ? 'dashboard' : 'api';
  let body: unknown;
  const answer = await route.handle({
    ...server,
    app: { ...server.app, caller: { door, via: `${route.method} ${route.path}` } },
    params: req.param(),
    query,
    bytes,
    json,
    body: () => (body ??= validate(route.body ?? z.unknown(), withoutLineNumbers(json()))),
    trusted,
    requestId,
    header: (name) => req.header(name),
    reply,
  });
  if (answer instanceof Response) return answer;
  if (answer !== undefined) headers.set('content-type', 'application/json');
  return new Response(answer === undefined ? null : `${JSON.stringify(answer)}\n`, reply);
}
