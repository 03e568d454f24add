import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { App } from '../core/app';
import type { Route } from '../core/routes/route';
import { pathInBinderyPackage } from '../system/package';
import { redactUserError } from '../system/user-error';
import { validateAndHandleRequest } from './dispatch';
import { checkRequestToken, refuseNonLoopbackRequests, securityHeaders, type ApiTokenPolicy } from './guards';
import { asUserError, noSuchRouteError, problemResponse } from './problems';

export function createRouter(app: App, policy: ApiTokenPolicy, routes: readonly Route[]): Hono {
  const router = new Hono().use(securityHeaders, refuseNonLoopbackRequests);
  for (const route of routes)
    router.on(route.method, route.path, (c) =>
      validateAndHandleRequest(app, route, c, checkRequestToken(policy, route, c.req.header('authorization'))),
    );
  router.all('/v1/*', (c) => noSuchRouteError(routes, c.req.method, c.req.path));

  const root = pathInBinderyPackage('dist/web');
  if (app.host.stat(root)) {
    // The dashboard routes in the browser, so every other path gets its page.
    const page = serveStatic({ root, path: 'index.html' });
    router.get('*', (c, next) => {
      c.header('cache-control', c.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      return next();
    });
    router.get('*', serveStatic({ root }), (c, next) => (c.req.path.startsWith('/assets/') ? next() : page(c, next)));
  }
  return router
    .notFound((c) => noSuchRouteError(routes, c.req.method, c.req.path))
    .onError((error) => problemResponse(redactUserError(asUserError(error, app.db.$client.name), app.scanner)));
}
