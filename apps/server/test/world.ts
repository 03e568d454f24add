import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { aimHarnessesAt, layOutStory, makeScratchFolder, STORY_MANIFEST } from '../src/demo/scratch-home';
import { startStandInModel } from '../src/system/stand-in-model';
import { startServer } from '../src/http/server';

/** The story's dates are fixed, so the clock is too. */
const STORY_TIME = '2026-12-25T12:00:00.000Z';
export const GITHUB_TOKEN = 'CANARY-github-7f3a9c';
export const storyManifest = readFileSync(STORY_MANIFEST, 'utf8');

const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
const FAKE_HARNESS = join(import.meta.dirname, 'fake-harness.cjs');

/** Every file below `folder`, by relative path. */
export function snapshot(folder, skip = /^$/) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files
    .map((file) => join(file.parentPath, file.name).slice(folder.length + 1))
    .filter((path) => !skip.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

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

/**
 * The story's home in a scratch folder, with a stand-in model and an environment built from nothing.
 * `bin` is where its harnesses are. Without it they are a fake, which is for faults only.
 */
export async function createHome({ bin = undefined, env = {} } = {}) {
  const root = makeScratchFolder('bindery-test-');
  const home = join(root, 'home');
  const shop = layOutStory(home, SYSTEM_PATH);
  const requests = [];
  const script = [];
  const model = await startStandInModel((request) => {
    requests.push(request);
    const turn = script.shift() ?? { text: 'MOCK_OK' };
    return typeof turn === 'function' ? turn(request) : turn;
  });
  onTestFinished(async () => {
    await model.close();
    // A harness that has just been hung up on may still be writing.
    await vi.waitFor(() => rmSync(root, { recursive: true, force: true }), { timeout: 20_000, interval: 250 });
  });

  const path = (relative) => join(home, relative);
  function write(relative, content, mode = 0o644) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    writeFileSync(
      path(relative),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    chmodSync(path(relative), mode);
    return path(relative);
  }
  function link(relative, target) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    symlinkSync(path(target), path(relative));
  }
  if (!bin)
    for (const name of ['claude', 'codex', 'opencode']) write(`../fake/${name}`, readFileSync(FAKE_HARNESS), 0o755);

  const clock = { now: new Date(STORY_TIME) };
  const stateDir = join(root, 'state');
  const aimed = aimHarnessesAt(model.url, home, `${bin ?? join(root, 'fake')}:${SYSTEM_PATH}`);
  const machine = {
    home,
    cwd: root,
    now: () => clock.now,
    env: { ...aimed, BINDERY_HOME: stateDir, GITHUB_TOKEN, ...env },
  };
  const prepend = (relative, text) => write(relative, text + readFileSync(path(relative), 'utf8'));
  const append = (relative, text) => write(relative, readFileSync(path(relative), 'utf8') + text);
  return { root, home, shop, stateDir, machine, clock, model, requests, script, path, write, link, prepend, append };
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

/** A home with a server in it. Unless `story` is false, the story's manifest is applied. */
export async function createWorld({ story = true, server: options = {}, ...homeOptions } = {}) {
  const home = await createHome(homeOptions);
  const server = await startServer(home.machine, { port: 0, ...options });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.port}`;
  const token = readFileSync(join(home.stateDir, 'token'), 'utf8');
  const client = clientOf(url, token);
  if (story) await client.ok('POST', '/v1/apply', storyManifest);
  return { ...home, ...client, server, close, url, token, anonymous: clientOf(url, undefined) };
}

export const itemOf = (view, key) => view.items.find((item) => item.key === key);
export const codesOf = (view) => view.diagnostics.map(({ code }) => code);

export const gitIn = ({ machine }, folder, ...args) =>
  execFileSync('git', ['-C', folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], {
    env: machine.env,
    encoding: 'utf8',
    stdio: 'pipe',
  });

export function commitAll(home) {
  gitIn(home, home.shop, 'add', '.');
  gitIn(home, home.shop, 'commit', '--allow-empty', '-m', 'All');
}
