import { api, type Endpoint, type Reply, replyOf, type Request, send, v1 } from './client';
import { announce } from './notice';

/** Writes to the catalog, and says what that did, with an Undo for exactly this change. */
export async function writeCatalog<Route extends Endpoint>(
  route: Route,
  request: Request<Route>,
  describe: (reply: Reply<Route>) => string,
): Promise<Reply<Route>> {
  const response = await send(route, request);
  const reply = await replyOf<Route>(response);
  const id = response.headers.get('x-bindery-change') ?? undefined;
  announce(describe(reply), id ? () => api(v1.history[':id'].undo.$post, { param: { id } }) : undefined, id);
  return reply;
}
