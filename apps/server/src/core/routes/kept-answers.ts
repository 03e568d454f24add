import { BoundedCache, type Catalog } from '@bindery/engine';
import { databaseChangeStamp } from '../../db/open';
import { FileDependencies } from '../../system/file-dependencies';
import type { RequestContext, Route } from './route';

const KEPT_BYTES = 16 * 1024 * 1024;
/** What an answer counts as at least, for the dependencies that it holds on to. */
const LEAST_WEIGHT = KEPT_BYTES / 64;

interface KeptAnswer {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly type: string | undefined;
  readonly catalog: Catalog;
  readonly revision: string;
  readonly seen: FileDependencies;
  readonly from: number;
  readonly until: number;
}

function send({ http }: RequestContext, { bytes, type }: KeptAnswer): Response {
  http.header('content-type', type);
  return http.body(bytes);
}

/** Gives an answer again for as long as the store, the clock and every file that it depended on would give the same. */
function keepingHandler(route: Route): Route['handle'] {
  const answers = new BoundedCache<KeptAnswer>(KEPT_BYTES);
  return async (call) => {
    const { app } = call;
    const question = JSON.stringify([call.params, call.query, call.trusted]);
    const catalog = app.catalog.current;
    const revision = databaseChangeStamp(app.db);
    const now = app.machine.now().getTime();
    const known = answers.get(question);
    if (
      known?.catalog === catalog &&
      known.revision === revision &&
      known.from <= now &&
      now < known.until &&
      !known.seen.changed
    ) {
      app.files.dependOn(known.seen);
      return send(call, known);
    }

    const seen = new FileDependencies();
    const response = await app.files.collect(seen, () => Promise.resolve(route.handle(call)));
    if (!(response instanceof Response) || !response.ok) return response;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const type = response.headers.get('content-type') ?? undefined;
    const answer = { bytes, type, catalog, revision, seen, from: now, until: seen.holdsUntil(now) };
    if (!seen.hasJustModifiedFile) answers.set(question, answer, Math.max(bytes.length, LEAST_WEIGHT));
    return send(call, answer);
  };
}

export const withAnswersKept = (routes: readonly Route[]): Route[] =>
  routes.map((route) => (route.keepsAnswers ? { ...route, handle: keepingHandler(route) } : route));
