import { expect, onTestFinished, test, vi } from 'vitest';
import { api, problemOf, v1 } from '../src/api/client';

/** Answers every request with this reply, and returns the requests. */
function replyWith(body, status = 200) {
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(body, { status }));
  onTestFinished(() => fetch.mockRestore());
  return fetch.mock.calls;
}

test('an id stays one segment of the path, whatever it holds', async () => {
  const requests = replyWith(null, 204);
  const route = v1.projects[':id'].bindings[':role'].$delete;
  expect(await api(route, { param: { id: ':role', role: 'a/b?c#d%$&' } })).toBeUndefined();
  expect(requests).toMatchObject([['/v1/projects/%3Arole/bindings/a%2Fb%3Fc%23d%25%24%26', { method: 'DELETE' }]]);
});

test('a query leaves out what is empty, and keeps false and 0', async () => {
  const requests = replyWith('{"items": []}');
  const query = { project: '', state: undefined, inUse: false, limit: 0, cursor: 'a&b' };
  expect(await api(v1.freshness.$get, { query })).toEqual({ items: [] });
  expect(requests[0][0]).toBe('/v1/freshness?inUse=false&limit=0&cursor=a%26b');
});

test("a body, headers and a signal reach the server, and the server's problem comes back", async () => {
  const requests = replyWith('{"code": "outdated", "detail": "Changed."}', 412);
  const { signal } = new AbortController();
  const request = { param: { id: 'a' }, json: { tags: [] }, headers: { 'if-match': '"1"' }, signal };
  expect(await api(v1.resources[':id'].$put, request).catch(problemOf)).toMatchObject({ code: 'outdated' });
  const [, sent] = requests[0];
  expect([sent.body, sent.headers.get('if-match')]).toEqual(['{"tags":[]}', '"1"']);
  expect(sent.signal).toBe(signal);
});
