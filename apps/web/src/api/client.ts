import type { Problem } from '@bindery/schema';
import type { ApiRoute } from '@bindery/server/routes';
import type { z } from 'zod';
import { forgetToken, token } from './token';

/** The server's route table, by names such as `GET /v1/explain`. */
type Routes = {
  [Route in ApiRoute as `${Route['method']} ${Route['path']}`]: {
    query: z.output<NonNullable<Route['query']>>;
    body: z.output<NonNullable<Route['body']>>;
    reply: z.output<Route['reply']>;
  };
};

export type RouteName = keyof Routes;
export type Query<Name extends RouteName> = Partial<Routes[Name]['query']>;
export type Body<Name extends RouteName> = Routes[Name]['body'];
export type Reply<Name extends RouteName> = Routes[Name]['reply'];

interface Request<Name extends RouteName> {
  readonly params?: Record<string, string>;
  readonly query?: Query<Name>;
  readonly body?: Body<Name>;
  readonly headers?: Record<string, string>;
  readonly signal?: AbortSignal;
}

export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

const UNREACHABLE: Problem = {
  type: 'about:blank',
  title: 'Unreachable',
  status: 0,
  code: 'unreachable',
  detail: 'The server does not answer.',
  fix: 'Start it with "bindery serve".',
};

export const problemOf = (error: unknown): Problem => (error instanceof ApiError ? error.problem : UNREACHABLE);

function urlOf(path: string, params: Record<string, string> = {}, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))}?${search}`;
}

/** The successful response. A token from an earlier start of the server is dropped, and the request made without. */
export async function send<Name extends RouteName>(name: Name, request: Request<Name> = {}): Promise<Response> {
  const [method, path = ''] = name.split(' ');
  const { params, query, body, headers, signal } = request;
  const bearer = token();
  const response = await fetch(urlOf(path, params, query), {
    method,
    signal,
    headers: { ...headers, ...(bearer && { authorization: `Bearer ${bearer}` }) },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  if (response.ok) return response;
  const problem = (await response.json()) as Problem;
  if (problem.code !== 'token-invalid') throw new ApiError(problem);
  if (token() === bearer) forgetToken();
  return send(name, request);
}

export async function api<Name extends RouteName>(name: Name, request?: Request<Name>): Promise<Reply<Name>> {
  const response = await send(name, request);
  return (response.status === 204 ? undefined : await response.json()) as Reply<Name>;
}
