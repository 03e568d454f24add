export async function* sseEvents(response) {
  let pending = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (pending + text).split('\n\n');
    pending = blocks.pop();
    for (const block of blocks) {
      const data = /^data: (.*)$/m.exec(block);
      if (data) yield { id: Number(/^id: (\d+)/m.exec(block)[1]), ...JSON.parse(data[1]) };
    }
  }
}

export function clientOf(url, token) {
  const raw = (method, path, { body = undefined, headers = {}, signal = undefined } = {}) =>
    fetch(url + path, {
      method,
      signal,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
    });
  async function call(method, path, body = undefined, headers = {}) {
    const response = await raw(method, path, { body, headers });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : text };
  }
  async function ok(method, path, body = undefined) {
    const reply = await call(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.text}`);
    return reply.body;
  }
  async function events(launchId, headers = {}) {
    const seen = [];
    for await (const event of sseEvents(await raw('GET', `/v1/launches/${launchId}/events`, { headers })))
      seen.push(event);
    return seen;
  }
  return {
    raw,
    call,
    ok,
    events,
    get: (path) => ok('GET', path),
    patch: (path, body) => ok('PATCH', `/v1/${path}`, body),
    apply: (lists) => ok('POST', '/v1/apply', { version: 1, ...lists }),
    explain: (query = '') => ok('GET', `/v1/explain?${query}`),
    launch: (request) => ok('POST', '/v1/launches?wait=true', { prompt: 'hi', ...request }),
  };
}
