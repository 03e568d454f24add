import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '../src/http/server';
import { clientOf } from './client';
import { createHome, storyManifest } from './home';

/** A server in this process, until the test ends, with a client that has its token. */
export async function serveInProcess({ machine, stateDir }, options = {}) {
  const server = await startServer(machine, { port: 0, ...options });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.port}`;
  const token = readFileSync(join(stateDir, 'token'), 'utf8');
  return { ...clientOf(url, token), server, close, url, token, anonymous: clientOf(url, undefined) };
}

/** A home with a server in it. Unless `story` is false, the story's manifest is applied. */
export async function createWorld({ story = true, server: options = {}, ...homeOptions } = {}) {
  const home = await createHome(homeOptions);
  const served = await serveInProcess(home, options);
  if (story) await served.ok('POST', '/v1/apply', storyManifest);
  return { ...home, ...served };
}

export { codesOf, itemOf } from '../../../packages/engine/test/ask';
