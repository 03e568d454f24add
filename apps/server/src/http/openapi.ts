import { Problem } from '@bindery/schema';
import { createRoute, OpenAPIHono } from '@hono/zod-openapi';
import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import type { Route } from '../core/routes/route';
import { VERSION } from '../system/package';

/** Zod converts these itself. The library's converter makes the keys of `counts` optional, and puts flags into patterns. */
function content(type: string, schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return { [type]: { schema: converted as object } };
}

function operationOf({ method, path, summary, open, query, body, reply, statuses = [200], produces }: Route) {
  const success = (status: number) => ({
    description: STATUS_CODES[status] ?? '',
    content: status === 204 ? undefined : content(produces ?? 'application/json', reply, 'output'),
  });
  return createRoute({
    method: method.toLowerCase() as Lowercase<typeof method>,
    path: path.replace(/:(\w+)/g, '{$1}'),
    summary,
    operationId: `${method.toLowerCase()}${path.slice('/v1'.length).replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase())}`,
    security: method === 'GET' && open ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [],
    request: {
      params: z.object(Object.fromEntries(path.match(/(?<=:)\w+/g)?.map((name) => [name, z.string()]) ?? [])),
      query,
      body: body && {
        required: !body.safeParse(undefined).success,
        content: content('application/json', body, 'input'),
      },
    },
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, success(status)])),
      default: { $ref: '#/components/responses/Problem' },
    },
  });
}

export function openApiDocument(routes: readonly Route[]): object {
  const api = new OpenAPIHono();
  for (const route of routes) api.openAPIRegistry.registerPath(operationOf(route));
  api.openAPIRegistry.registerComponent('securitySchemes', 'token', {
    type: 'http',
    scheme: 'bearer',
    description: 'The content of $BINDERY_HOME/token.',
  });
  api.openAPIRegistry.registerComponent('responses', 'Problem', {
    description: 'What went wrong, and the fix.',
    content: content('application/problem+json', Problem, 'output'),
  });
  return api.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'Bindery', version: VERSION },
    servers: [{ url: '/' }],
  });
}
