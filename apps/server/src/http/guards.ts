import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Route } from '../core/routes/route';
import { HOW_TO_GET_TOKEN, apiTokenRequiredError } from '../core/view/access';
import { UserError } from '../system/user-error';
import { parseBearerToken, type ServerCredentials } from './credentials';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

const forbidden = (code: string, message: string, fix: string) => new UserError('forbidden', { code, message, fix });

/** Keeps web pages out: by DNS rebinding, by a cross-origin request, or from another port of this machine. */
export const refuseNonLoopbackRequests: MiddlewareHandler = (c, next) => {
  const host = c.req.header('host') ?? '';
  if (!LOOPBACK.test(host))
    throw forbidden('host-refused', 'Bindery answers only as localhost.', 'Use http://localhost or http://127.0.0.1.');
  const origin = c.req.header('origin');
  const site = c.req.header('sec-fetch-site') ?? 'none';
  const foreignFetch = c.req.path.startsWith('/v1') && site !== 'none' && site !== 'same-origin';
  if (foreignFetch || (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`))
    throw forbidden(
      'origin-refused',
      'Another site may not call Bindery.',
      "Use Bindery's own dashboard, or a client that is no browser.",
    );
  return next();
};

export const securityHeaders = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

export interface ApiTokenPolicy {
  readonly credentials: ServerCredentials;
  /** Whether open routes need the token too. */
  readonly requireToken: boolean;
}

/** Whether the request carries the token. Refuses a wrong one, and a missing one where the route needs it. */
export function checkRequestToken(
  { credentials, requireToken }: ApiTokenPolicy,
  route: Route,
  authorization: string | undefined,
): boolean {
  if (route.takesCode) return false;
  if (authorization === undefined) {
    if (route.method !== 'GET') throw apiTokenRequiredError('A write or a launch');
    if (!route.open) throw apiTokenRequiredError('Text from your files');
    if (requireToken) throw apiTokenRequiredError('Every request to this server');
    return false;
  }
  if (credentials.isToken(parseBearerToken(authorization) ?? '')) return true;
  throw new UserError('unauthenticated', {
    code: 'token-invalid',
    message: 'This is not the token. A new one is made at each start.',
    fix: HOW_TO_GET_TOKEN,
  });
}
