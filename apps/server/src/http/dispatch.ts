import type { Context, Env } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type App, type CurrentCommandOrRequest, refreshCatalogSources, waitForStoreWriteLock } from '../core/app';
import { historyChangeIdOfCaller } from '../core/catalog/history/record';
import { EMPTY_QUERY_SCHEMA, type Route } from '../core/routes/route';
import { documentWithoutLineNumbers } from '../sources/document';
import { parseJson } from '../sources/json';
import { MAX_MANIFEST_BYTES } from '../sources/manifest';
import { validateDocument } from '../sources/validate';
import { UserError } from '../system/user-error';

const limitBody = bodyLimit({
  maxSize: MAX_MANIFEST_BYTES,
  onError() {
    throw new UserError('too-large', {
      code: 'body-too-large',
      message: `A body may have ${MAX_MANIFEST_BYTES / 1024 / 1024} MiB at most.`,
      fix: 'Refer to long text by path, or split the manifest.',
    });
  },
});

async function readBody(http: Context<Env, string>): Promise<Uint8Array> {
  try {
    await limitBody(http, () => Promise.resolve());
    return new Uint8Array(await http.req.arrayBuffer());
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('malformed', {
      code: 'body-cut',
      message: 'The body did not arrive whole.',
      fix: 'Send the request again.',
    });
  }
}

/**
 * Takes a request that passed the guards through validation to its route's handler. The validators of
 * @hono/zod-openapi would refuse `curl -d` and YAML with 415, and cannot word errors as the CLI does.
 */
export async function validateAndHandleRequest(
  app: App,
  route: Route,
  http: Context<Env, string>,
  trusted: boolean,
): Promise<Response> {
  const { req } = http;
  const query = validateDocument(
    route.query ?? EMPTY_QUERY_SCHEMA,
    documentWithoutLineNumbers({ ...req.query() }),
    'malformed',
  );
  const bytes = route.body ? await readBody(http) : new Uint8Array();
  if (route.method !== 'GET' && !route.leavesStoreAlone) await waitForStoreWriteLock(app);
  await refreshCatalogSources(app);
  const requestId = randomUUID();
  http.status(route.statuses?.[0] ?? 200);
  http.header('x-request-id', requestId);
  http.header('cache-control', 'no-store');
  // Browsers set this header, and the guards let no page through but the dashboard.
  const door = req.header('sec-fetch-site') === 'same-origin' ? 'dashboard' : 'api';
  const caller: CurrentCommandOrRequest = { door, via: `${route.method} ${route.path}` };
  let body: unknown;
  const answer = await route.handle({
    app: { ...app, caller },
    http,
    params: req.param(),
    query,
    bytes,
    body: () => (body ??= validateDocument(route.body ?? z.unknown(), documentWithoutLineNumbers(parseJson(bytes)))),
    trusted,
    requestId,
  });
  if (answer instanceof Response) return answer;
  http.header('x-bindery-change', historyChangeIdOfCaller(caller)?.toString());
  if (answer === undefined) return http.body(null);
  return http.body(`${JSON.stringify(answer)}\n`, { headers: { 'content-type': 'application/json' } });
}
