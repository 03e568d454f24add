import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { shipped } from '../system/package';
import { dispatch } from './dispatch';
import { loopbackOnly, protectiveHeaders } from './guards';
import { asRefusal, noSuchRoute, problemResponse } from './problems';
import type { Route, Site } from '../core/routes/route';

export function createRouter(site: Site, routes: readonly Route[]): Hono {
  const router = new Hono().use(protectiveHeaders, loopbackOnly);
  for (const route of routes) router.on(route.method, route.path, (c) => dispatch(site, route, c));
  router.all('/v1/*', (c) => noSuchRoute(routes, c.req.method, c.req.path));

  const root = shipped('dist/web');
  if (site.app.host.stat(root)) {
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
    .onError((error) => problemResponse(asRefusal(error, site.app.db.$client.name)));
}
