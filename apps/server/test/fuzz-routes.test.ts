import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GITHUB_TOKEN, snapshot } from './home';
import { createWorld } from './world';

const { FUZZ_SEED = '1', FUZZ_RUNS = '15' } = process.env;
const SECRET = 'PASSWORD=CANARY-93hd8s';

// Routes write to paths, run commands and contact URLs. So every path here is in the test's home, and nothing names a program or a host.
const KNOWN = [
  'shop',
  'coder',
  'reviewer',
  'claude',
  'codex',
  'server-a',
  'staging',
  'docs',
  'default',
  'work',
  'launch:x',
  'tag:deploy',
  'resource:*',
  '2h',
  '2026-12-20',
];
const PATHS = [
  '~/projects/shop',
  '~/kb',
  '~/agent',
  '~/new',
  '~/kb/oom.md',
  '~/kb/oom.md/x',
  `~/${'n'.repeat(300)}`,
  'project:docs',
];
const ODD = [
  '',
  ' ',
  '\0',
  '\ud800',
  '部署',
  '__proto__',
  'constructor',
  '.',
  '%',
  '${',
  '"\'\\',
  '*',
  '[',
  '{a,',
  '<b>',
  'a\nb',
  '9999w',
  'x'.repeat(5000),
  SECRET,
];
const text = fc.oneof(
  { arbitrary: fc.constantFrom(...KNOWN), weight: 5 },
  { arbitrary: fc.constantFrom(...PATHS), weight: 2 },
  { arbitrary: fc.constantFrom(...ODD), weight: 2 },
);
const junk = fc.oneof(text, fc.constantFrom(null, true, -1, 0.5, 1e308, [], {}, [[]], [null], { toString: 1 }));

/** Mostly what the schema asks for, so that requests get past validation. */
function valueOf(schema, name = '') {
  const alternatives = schema.anyOf ?? schema.oneOf;
  const fitting = () => {
    if (/^(path|cwd|root)$/.test(name)) return fc.constantFrom(...PATHS);
    if (alternatives) return fc.oneof(...alternatives.map((one) => valueOf(one)));
    if (schema.enum ?? schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
    if (schema.type === 'array') return fc.array(valueOf(schema.items), { maxLength: 2 });
    if (schema.type === 'boolean') return fc.boolean();
    if (['integer', 'number'].includes(schema.type)) return fc.integer({ min: 1, max: 40 });
    if (schema.type !== 'object') return text;
    if (!schema.properties) return fc.dictionary(text, valueOf(schema.additionalProperties ?? {}), { maxKeys: 2 });
    const sometimes = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);
    const fields = Object.entries(schema.properties).map(([key, one]) => [
      key,
      schema.required?.includes(key) ? valueOf(one, key) : sometimes(valueOf(one, key)),
    ]);
    return fc.record(Object.fromEntries(fields));
  };
  return fc.oneof({ arbitrary: fitting(), weight: 25 }, junk);
}

function requestsFor(template, { parameters, requestBody }) {
  const inQuery = parameters.filter((one) => one.in === 'query');
  const query = valueOf({
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.flatMap(({ name, required }) => (required ? name : [])),
  });
  const body = requestBody ? valueOf(requestBody.content['application/json'].schema) : fc.constant(undefined);
  return fc.tuple(fc.array(text, { minLength: 2, maxLength: 2 }), query, body).map(([params, given, value]) => {
    const path = template.replace(/\{\w+\}/g, () =>
      encodeURIComponent(params.pop().toWellFormed().replace(/^\.?$/, 'x')),
    );
    const pairs = Object.entries(typeof given === 'object' ? (given ?? {}) : {}).filter(([, one]) => one !== undefined);
    return {
      url: `${path}?${new URLSearchParams(pairs.map(([name, one]) => [name, typeof one === 'string' ? one : JSON.stringify(one)]))}`,
      body: JSON.stringify(value),
    };
  });
}

test('no route in the OpenAPI document answers 500, hangs or leaks', async () => {
  const world = await createWorld();
  world.write('agent/bundle.toml', 'id = "agent"');
  await world.ok('POST', '/v1/tasks', { id: 'work', goal: 'Work', criteria: ['Done'] });
  const { paths } = await world.get('/v1/openapi.json');
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), operation })),
  );
  // Reads come again after the writes, and deletions last, so that there is something to read.
  const order = ['GET', 'PUT', 'PATCH', 'POST', 'GET', 'DELETE'].flatMap((method) =>
    operations.filter((one) => one.method === method),
  );
  const [faults, accepted] = [[], new Set()];
  for (const [index, { path, method, operation }] of order.entries())
    for (const { url, body } of fc.sample(requestsFor(path, operation), {
      seed: Number(FUZZ_SEED) * 1000 + index,
      numRuns: Number(FUZZ_RUNS),
    })) {
      const response = await world.raw(method, url, { body, signal: AbortSignal.timeout(20_000) });
      const reply =
        response.headers.get('content-type') === 'text/event-stream'
          ? String(await response.body.cancel())
          : await response.text();
      if (response.ok) accepted.add(`${method} ${path}`);
      if (response.status === 500 || [GITHUB_TOKEN, world.token, '    at '].some((leak) => reply.includes(leak)))
        faults.push(`${response.status} ${method} ${url.slice(0, 200)} ${body?.slice(0, 300)}`);
    }
  expect(faults).toEqual([]);
  expect(accepted.size).toBeGreaterThan(operations.length / 2);
  await world.close();
  expect(
    Object.entries(snapshot(world.root)).flatMap(([path, content]) => (content.includes(SECRET) ? path : [])),
  ).toEqual([]);
}, 600_000);
