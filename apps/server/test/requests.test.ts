import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from './world';

const NOTE = '{"project": "shop", "ttl": "2h", "notes": ["Wait."], "facts": null}';

test('a JSON body is taken whatever its content type, and a null counts as absent', async () => {
  const { call } = await createWorld();
  for (const type of ['application/json', 'application/x-www-form-urlencoded', 'text/plain', 'multipart/form-data'])
    expect((await call('POST', '/v1/overlays', NOTE, { 'content-type': type })).status, type).toBe(201);
});

test('a body without a length is read, and held to the same limit', async () => {
  const { url, token } = await createWorld();
  const post = (text) =>
    fetch(`${url}/v1/overlays`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: new Blob([text]).stream(),
      duplex: 'half',
    });
  expect((await post(NOTE)).status).toBe(201);
  expect(await (await post(NOTE.padEnd(16 * 1024 * 1024 + 1))).json()).toMatchObject({
    status: 413,
    code: 'body-too-large',
  });
});

/** Sends the head of a request, and leaves the body to the test. */
function startRequest({ server }, headers) {
  const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
  onTestFinished(() => void socket.destroy());
  socket.write(`POST /v1/apply HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`);
  return socket;
}

test('the guards and the limit answer before any of the body has come', async () => {
  const world = await createWorld();
  const [host, token, huge] = ['Host: localhost', `Authorization: Bearer ${world.token}`, 'Content-Length: 99999999'];
  for (const [status, ...headers] of [
    [403, 'Host: other.test', token, huge],
    [403, host, 'Origin: http://other.test', token, huge],
    [401, host, huge],
    [401, host, 'Transfer-Encoding: chunked'],
    [413, host, token, huge],
  ])
    expect((await once(startRequest(world, headers), 'data'))[0], String(headers)).toContain(`HTTP/1.1 ${status}`);
});

test('a body that is cut short stores nothing, and is no defect', async () => {
  const world = await createWorld({ story: false });
  const logged = vi.spyOn(console, 'error');
  onTestFinished(() => logged.mockRestore());
  const part = '{"version": 1, "profiles": [{"id": "cut"}]}';
  for (const [framing, body] of [
    ['Content-Length: 500', part],
    ['Transfer-Encoding: chunked', `${part.length.toString(16)}\r\n${part}\r\n`],
  ]) {
    const socket = startRequest(world, ['Host: localhost', `Authorization: Bearer ${world.token}`, framing]);
    await once(socket.end(body).resume(), 'close');
  }
  expect((await world.call('GET', '/v1/profiles/cut')).status).toBe(404);
  expect(logged).not.toHaveBeenCalled();
  await world.ok('POST', '/v1/apply', part);
  expect((await world.call('GET', '/v1/profiles/cut')).status).toBe(200);
});

test('another method gets 405 with the allowed ones', async () => {
  const { status, headers, body } = await (await createWorld()).call('POST', '/v1/resources/server-a');
  expect([status, headers.get('allow'), body.code]).toEqual([405, 'GET, PUT, PATCH, DELETE', 'method-unknown']);
});

test('replies have a request id of their own, and are not cached', async () => {
  const { call } = await createWorld();
  const replies = [
    await call('GET', '/v1/health', undefined, { 'x-request-id': 'mine' }),
    await call('GET', '/v1/explain'),
    await call('GET', '/v1/explain'),
    await call('PUT', '/v1/projects/shop/bindings/spare', { resource: 'server-a' }),
    await call('DELETE', '/v1/projects/shop/bindings/spare'),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 201, 204]);
  const ids = replies.map(({ headers }) => headers.get('x-request-id'));
  expect(new Set(ids.filter((id) => /^[\w-]{36}$/.test(id))).size).toBe(replies.length);
  for (const { headers } of replies) expect(headers.get('cache-control')).toBe('no-store');
});

test('a quiet stream sends heartbeats, and stops following once its client has gone', async () => {
  const { raw, server } = await createWorld();
  const follow = vi.spyOn(server.app.events, 'follow');
  await raw('HEAD', '/v1/events');
  expect(follow).not.toHaveBeenCalled();

  const response = await raw('GET', '/v1/events');
  expect(response.headers.get('cache-control')).toBe('no-store');
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
    if ((text += chunk).includes('heartbeat')) break;
  expect(text).toBe(': connected\n\n: heartbeat\n\n');
  await expect.poll(() => follow.mock.calls[0][1].aborted, { timeout: 10_000 }).toBe(true);
}, 60_000);
