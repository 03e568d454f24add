import type { Context } from 'hono';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../system/user-error';
import { refreshSources } from '../core/app';
import { unlocated } from '../sources/document';
import { parseJson } from '../sources/json';
import { MAX_MANIFEST_BYTES } from '../sources/manifest';
import { validate } from '../sources/validate';
import { authorize } from './guards';
import { NO_QUERY, type Route, type Site } from '../core/routes/route';

async function readBody(request: Request): Promise<Uint8Array> {
  const tooLarge = () =>
    new Refusal(413, {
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
    throw new Refusal(400, {
      code: 'body-cut',
      message: 'The body did not arrive whole.',
      fix: 'Send the request again.',
    });
  }
  if (size > MAX_MANIFEST_BYTES) throw tooLarge();
  return Buffer.concat(chunks);
}

/** Takes one request through the token check and validation to its route's handler. */
export async function dispatch(site: Site, route: Route, { req }: Context): Promise<Response> {
  const trusted = authorize(site, route, req.header('authorization'));
  const query = validate(route.query ?? NO_QUERY, unlocated({ ...req.query() }), 400);
  const bytes = route.body ? await readBody(req.raw) : new Uint8Array();
  await refreshSources(site.app);
  const requestId = randomUUID();
  const headers = new Headers({ 'x-request-id': requestId, 'cache-control': 'no-store' });
  const reply = { status: route.statuses?.[0] ?? 200, headers };
  const json = () => parseJson(bytes);
  // Browsers set this header, and the guards let no page through but the dashboard.
  const door = req.header('sec-fetch-site') === 'same-origin' ? 'dashboard' : 'api';
  let body: unknown;
  const answer = await route.handle({
    ...site,
    app: { ...site.app, caller: { door, via: `${route.method} ${route.path}` } },
    params: req.param(),
    query,
    bytes,
    json,
    body: () => (body ??= validate(route.body ?? z.unknown(), unlocated(json()))),
    trusted,
    requestId,
    header: (name) => req.header(name),
    reply,
  });
  if (answer instanceof Response) return answer;
  if (answer !== undefined) headers.set('content-type', 'application/json');
  return new Response(answer === undefined ? null : `${JSON.stringify(answer)}\n`, reply);
}
