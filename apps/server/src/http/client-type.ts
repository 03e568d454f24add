import type { Env, Hono } from 'hono';
import type { AddParam } from 'hono/types';
import type { z } from 'zod';
import type { ApiRoute } from './routes';

/** Inputs have their parsed types. Before parsing, a lenient field such as an id is `unknown`, which checks nothing. */
type Endpoint<Route extends ApiRoute, Body = z.output<NonNullable<Route['body']>>> = {
  input: AddParam<
    { query?: Partial<z.output<NonNullable<Route['query']>>> } & (undefined extends Body
      ? { json?: Body }
      : { json: Body }),
    Route['path']
  >;
  output: z.output<Route['reply']>;
  outputFormat: 'json';
  status: 200;
};

type Schema = {
  [Path in ApiRoute['path']]: {
    [Route in ApiRoute as Path extends Route['path'] ? `$${Lowercase<Route['method']>}` : never]: Endpoint<Route>;
  };
};

/** Every route, those of features included, for `hc` from hono/client. */
export type Api = Hono<Env, Schema>;
