import { fields, Flag, numeric } from '@bindery/schema';
import type { Context } from 'hono';
import type { ParamKeys } from 'hono/types';
import type { SuccessStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import type { App } from '../app';

export interface RequestContext<Path extends string = string, Query = unknown, Body = unknown> {
  readonly app: App;
  /** Hono's context, for the request's headers and the reply's status and headers. */
  readonly http: Context;
  readonly params: Readonly<Record<ParamKeys<Path>, string>>;
  readonly query: Query;
  /** Parses and validates the body against the route's schema. */
  readonly body: () => Body;
  /** The body as it came, for routes whose service validates it. */
  readonly bytes: Uint8Array;
  /** The request carries the token. */
  readonly trusted: boolean;
  readonly requestId: string;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A route as the core and the features declare it. http/ serves it, documents it and types the dashboard's client by it. */
export interface Route<
  M extends Method = Method,
  Path extends string = string,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
> {
  readonly method: M;
  readonly path: Path;
  readonly summary: string;
  readonly query?: Query;
  readonly body?: Body;
  readonly reply: Reply;
  /** The first is the usual one. */
  readonly statuses?: readonly [SuccessStatusCode, ...SuccessStatusCode[]];
  readonly produces?: 'text/event-stream';
  /** A GET that answers without the token. Its handler must then withhold text from files, unless `trusted`. */
  readonly open?: true;
  /** It is no GET, and yet need not wait while another program has the store locked. */
  readonly leavesStoreAlone?: true;
  /** The route checks a one-use code in place of the token. */
  readonly takesCode?: boolean;
  /**
   * Whether this request would keep others waiting, so that a second process answers it. The handler must then need
   * nothing that only the server holds.
   */
  readonly isLong?: (call: Pick<RequestContext, 'app' | 'bytes'>) => boolean;
  /**
   * It compiles a View, or is a GET that reads many files. If that turns out slow, and the request has changed
   * nothing yet, the second process answers it from its start. This asks the same of the handler as `isLong`.
   */
  readonly movesIfSlow?: true;
  /** Its handler gives a `Response` that depends only on the store, the day and tracked files, so the server keeps it. */
  readonly keepsAnswers?: true;
  handle(call: RequestContext<Path, z.output<Query>, z.output<Body>>): Answer<z.output<Reply>>;
}

type Answer<Value> = Value | Response | Promise<Value | Response>;

export const EMPTY_QUERY_SCHEMA = fields({});

export const defineRoute = <
  M extends Method,
  Path extends string,
  Reply extends z.ZodType,
  Query extends z.ZodObject = typeof EMPTY_QUERY_SCHEMA,
  Body extends z.ZodType = z.ZodUndefined,
>(
  definition: Route<M, Path, Query, Body, Reply>,
) => definition;

export const NO_CONTENT = { reply: z.void(), statuses: [204] } as const;

const SWITCH_WORDS = new Map<unknown, boolean>([
  ['', true],
  ['1', true],
  ['0', false],
]);

/** `?dryRun`, `?dryRun=1` and `?dryRun=true` all mean yes. */
export const BooleanQueryParam = z.preprocess((value) => SWITCH_WORDS.get(value) ?? value, Flag).optional();

export const PAGING_QUERY_FIELDS = {
  limit: numeric(z.int().min(1).max(1000)).default(100),
  cursor: z.string().optional(),
};

export const plainTextResponse = (text: string, type = 'text/plain'): Response =>
  new Response(text, { headers: { 'content-type': `${type}; charset=utf-8` } });
