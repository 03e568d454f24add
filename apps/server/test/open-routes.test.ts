import { expect, test } from 'vitest';
import { createWorld } from './world';

const LISTS = ['resources', 'projects', 'profiles', 'instructions', 'knowledge', 'skills', 'tools'];

/** Any local program may read these. Add to them only a route that gives no text from the user's files. */
const OPEN = [
  ...LISTS.flatMap((list) => [`/v1/${list}`, `/v1/${list}/{id}`]),
  '/v1/approval',
  '/v1/bases',
  '/v1/bindings',
  '/v1/bundles',
  '/v1/catalog',
  '/v1/diff',
  '/v1/events',
  '/v1/explain',
  '/v1/export',
  '/v1/freshness',
  '/v1/harnesses',
  '/v1/health',
  '/v1/history',
  '/v1/history/{id}',
  '/v1/launches',
  '/v1/launches/{id}',
  '/v1/launches/{id}/events',
  '/v1/map',
  '/v1/openapi.json',
  '/v1/overlays',
  '/v1/schemas/catalog.json',
  '/v1/schemas/project.json',
  '/v1/views/{viewId}',
  '/v1/workspaces',
].map((path) => `GET ${path}`);

/** Every route that is served, with what it answers to a request without the token. */
async function tryAnonymously() {
  const world = await createWorld();
  const tried = [];
  for (const [path, methods] of Object.entries((await world.get('/v1/openapi.json')).paths))
    for (const [method, { security }] of Object.entries(methods)) {
      const response = await world.anonymous.raw(method.toUpperCase(), path.replace(/\{\w+\}/g, 'shop'));
      const problem = response.status === 401 ? await response.json() : await response.body.cancel();
      tried.push({ name: `${method.toUpperCase()} ${path}`, security, problem, headers: response.headers });
    }
  return tried;
}

test('exactly these routes answer without the token, and the OpenAPI document says so', async () => {
  const tried = await tryAnonymously();
  const names = (keep) =>
    tried
      .filter(keep)
      .map(({ name }) => name)
      .sort();
  expect(names(({ problem }) => !problem)).toEqual(OPEN.toSorted());
  expect(names(({ security }) => security.some((one) => !one.token))).toEqual(OPEN.toSorted());
});

test('every other route answers 401, and says why', async () => {
  const closed = (await tryAnonymously()).filter(({ name }) => !OPEN.includes(name));
  expect(closed.filter(({ name }) => name.startsWith('GET')).length).toBeGreaterThanOrEqual(9);
  for (const { name, problem, headers } of closed) {
    const what = name.startsWith('GET') ? 'Text from your files' : 'A write or a launch';
    expect(problem, name).toMatchObject(
      name === 'POST /v1/auth/token'
        ? { code: 'code-invalid', detail: 'This link has been used, or has expired.' }
        : { code: 'token-required', detail: `${what} needs the token.`, fix: expect.stringContaining('Bearer') },
    );
    expect(headers.get('www-authenticate'), name).toBe('Bearer');
  }
});
