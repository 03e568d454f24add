import { suggest } from '@bindery/schema';
import type { Route } from '../core/routes/route';
import { userErrorFromSystemError } from '../db/errors';
import { UserError } from '../system/user-error';
import { problemDetailsOf } from './statuses';

const EXTRA_HEADERS: Record<number, Record<string, string>> = {
  401: { 'www-authenticate': 'Bearer' },
  429: { 'retry-after': '5' },
};

export function problemResponse(error: UserError, headers: Record<string, string> = {}): Response {
  const problem = problemDetailsOf(error);
  return new Response(JSON.stringify(problem), {
    status: problem.status,
    headers: { 'content-type': 'application/problem+json', ...EXTRA_HEADERS[problem.status], ...headers },
  });
}

/** A defect is logged here, and the client gets no stack trace. */
export function asUserError(error: unknown, databasePath: string): UserError {
  const known = userErrorFromSystemError(error, databasePath);
  if (known) return known;
  console.error(error);
  return new UserError('defect', {
    code: 'defect',
    message: 'Bindery has a defect here.',
    fix: "Please report it, with the server's log.",
  });
}

export function noSuchRouteError(routes: readonly Route[], method: string, path: string): Response {
  const allowed = routes
    .filter((route) => new RegExp(`^${route.path.replace(/:\w+/g, '[^/]+')}$`).test(path))
    .map((route) => route.method);
  if (allowed.length) {
    const fault = {
      code: 'method-unknown',
      message: `This route does not take ${method}.`,
      fix: `Use ${allowed.join(' or ')}.`,
    };
    return problemResponse(new UserError('wrong-method', fault), { allow: allowed.join(', ') });
  }
  const fix = suggest(
    path.slice(0, 200),
    routes.map((route) => route.path),
    'GET /v1/openapi.json lists the routes.',
  );
  return problemResponse(
    new UserError('not-found', { code: 'route-unknown', message: 'There is no such route.', fix }),
  );
}
