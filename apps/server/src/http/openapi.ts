import { Problem } from '@bindery/schema';
import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import type { Route } from '../core/routes/route';
import { VERSION } from '../system/package';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

function operation({ method, path, summary, query, body, reply, statuses = [200], produces, open }: Route) {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  const success = (status: number) => ({
    description: STATUS_CODES[status],
    content: status === 204 ? undefined : { [produces ?? 'application/json']: { schema: jsonSchema(reply, 'output') } },
  });
  return {
    summary,
    operationId: `${method.toLowerCase()}${path.slice('/v1'.length).replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase())}`,
    security: method === 'GET' && open ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [...inPath, ...inQuery],
    requestBody: body && {
      required: !body.safeParse(undefined).success,
      content: { 'application/json': { schema: jsonSchema(body, 'input') } },
    },
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, success(status)])),
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

export function openApiDocument(routes: readonly Route[]) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operation(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Bindery', version: VERSION },
    servers: [{ url: '/' }],
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'The content of $BINDERY_HOME/token.' },
      },
      responses: {
        Problem: {
          description: 'What went wrong, and the fix.',
          content: { 'application/problem+json': { schema: jsonSchema(Problem, 'output') } },
        },
      },
    },
  };
}
