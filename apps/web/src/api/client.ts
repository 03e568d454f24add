import type { Problem } from '@bindery/schema';
import type { Api } from '@bindery/server/api';
import { type ClientRequestOptions, hc, type InferRequestType, type InferResponseType } from 'hono/client';
import { forgetToken, token } from './token';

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

/** The successful response. A token from an earlier start of the server is dropped, and the request made without. */
async function fetchWithToken(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const bearer = token();
  const headers = new Headers(init?.headers);
  if (bearer) headers.set('authorization', `Bearer ${bearer}`);
  const response = await fetch(url, { ...init, headers });
  if (response.ok) return response;
  const problem = (await response.json()) as Problem;
  if (problem.code !== 'token-invalid') throw new ApiError(problem);
  if (token() === bearer) forgetToken();
  return fetchWithToken(url, init);
}

/** The server's routes, to be called through `api` or `send`: `api(v1.explain.$get, { query })`. */
export const { v1 } = hc<Api>('/', {
  fetch: fetchWithToken,
  // A form field that was left empty counts as absent.
  buildSearchParams: (query) =>
    new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined && value !== '') as string[][]),
});

export type Endpoint = (input: never, options?: ClientRequestOptions) => Promise<unknown>;
export type Query<Route> = InferRequestType<Route> extends { query?: infer Fields } ? Fields : never;
export type Body<Route> = InferRequestType<Route> extends { json?: infer Json } ? Json : never;
export type Reply<Route> = InferResponseType<Route>;
export type Request<Route> = InferRequestType<Route> & { headers?: Record<string, string>; signal?: AbortSignal };

export function send<Route extends Endpoint>(route: Route, request?: Request<Route>): Promise<Response> {
  const {
    param = {},
    headers,
    signal,
    ...input
  } = (request ?? {}) as Request<Route> & { param?: Record<string, string> };
  // `hc` puts parameters into the path as they are, and an id may hold "/", "?" or "#".
  const encoded = Object.fromEntries(Object.entries(param).map(([name, value]) => [name, encodeURIComponent(value)]));
  return route({ ...input, param: encoded } as never, { headers, init: { signal } }) as Promise<Response>;
}

export const replyOf = async <Route>(response: Response): Promise<Reply<Route>> =>
  (response.status === 204 ? undefined : await response.json()) as Reply<Route>;

export const api = async <Route extends Endpoint>(route: Route, request?: Request<Route>): Promise<Reply<Route>> =>
  replyOf<Route>(await send(route, request));
