import { fields, Flag, numeric } from '@bindery/schema';
import { z } from 'zod';
import type { App } from '../app';
import type { ViewMemo } from '../view/memo';

export interface ServerContext {
  readonly app: App;
  readonly credentials: {
    readonly token: string;
    isToken(text: string): boolean;
    issueCode(): string;
    redeem(code: string): boolean;
  };
  readonly memo: ViewMemo;
  readonly demo: boolean;
  /** Whether reads need the token too. */
  readonly requireToken: boolean;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export interface RequestContext<Params extends string = string, Query = unknown, Body = unknown> extends ServerContext {
  readonly params: Readonly<Record<Params, string>>;
  readonly query: Query;
  /** Parses and validates the body against the route's schema. */
  readonly body: () => Body;
  /** The body before validation, for routes whose service validates it. */
  readonly json: () => unknown;
  readonly bytes: Uint8Array;
  /** The request carries the token. */
  readonly trusted: boolean;
  readonly requestId: string;
  readonly header: (name: string) => string | undefined;
  /** What the reply will have, unless the handler returns a Response of its own. */
  readonly reply: { status: number; readonly headers: Headers };
}

/** One row of the route table, from which the router, the OpenAPI document and the dashboard's client all derive. */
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
  readonly statuses?: readonly [number, ...number[]];
  readonly produces?: 'text/event-stream';
  /** A GET that answers without the token. Its handler must then withhold text from files, unless `trusted`. */
  readonly open?: true;
  /** The route checks a one-use code in place of the token. */
  readonly takesCode?: boolean;
  handle(call: RequestContext<ParamNames<Path>, z.output<Query>, z.output<Body>>): Answer<z.output<Reply>>;
}

type Answer<Value> = Value | Response | Promise<Value | Response>;

export const NO_QUERY = fields({});

export const route = <
  M extends Method,
  Path extends string,
  Reply extends z.ZodType,
  Query extends z.ZodObject = typeof NO_QUERY,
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
export const Switch = z.preprocess((value) => SWITCH_WORDS.get(value) ?? value, Flag).optional();

export const PAGING = { limit: numeric(z.int().min(1).max(1000)).default(100), cursor: z.string().optional() };

export const plainText = (text: string, type = 'text/plain'): Response =>
  new Response(text, { headers: { 'content-type': `${type}; charset=utf-8` } });
