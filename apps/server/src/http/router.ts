import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Route, ServerContext } from '../core/routes/route';
import { packagePath } from '../system/package';
import { dispatch } from './dispatch';
import { loopbackOnly, protectiveHeaders } from './guards';
import { asUserError, noSuchRoute, problemResponse } from './problems';

export function createRouter(server: ServerContext, routes: readonly Route[]): Hono {
  const router = new Hono().use(protectiveHeaders, loopbackOnly);
  for (const route of routes) router.on(route.method, route.path, (c) => dispatch(server, route, c));
  router.all('/v1/*', (c) => noSuchRoute(routes, c.req.method, c.req.path));

  const root = packagePath('dist/web');
  if (server.app.host.stat(root)) {
    // The dashboard routes in the browser, so every other path gets its page.
    const page = serveStatic({ root, path: 'index.html' });
    router.get('*', (c, next) => {
      c.header('cache-control', c.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      return next();
    });
    router.get('*', serveStatic({ root }), (c, next) => (c.req.path.startsWith('/assets/') ? next() : page(c, next)));
  }
  return router
    .notFound((c) => noSuchRoute(routes, c.req.method, c.req.path))
    .onError((error) => problemResponse(asUserError(error, server.app.db.$client.name)));
}
