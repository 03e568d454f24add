// The two servers, each from its start, through one request that writes, to its end.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { clientOf } from '../../apps/server/test/client';
import { mustRun } from '../command';
import { step } from './kill-at-write';
import { foundByNextLaunch } from './next-command';

async function untilPrinted({ child, output }, pattern) {
  while (!pattern.test(output.stdout)) await once(child.stdout, 'data');
  return pattern.exec(output.stdout);
}

const requesting = (method, path, body) => async (server) => {
  const [, url, tokenFile] = await untilPrinted(server, /(http:\/\/localhost:\d+).*Token +(\S+)/s);
  try {
    await clientOf(url, readFileSync(tokenFile, 'utf8')).ok(method, path, body);
  } finally {
    server.child.kill();
  }
};

const GREETING = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };

const calling = (name, input) => async (server) => {
  const send = (message) => server.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({ id: 1, method: 'initialize', params: GREETING });
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/call', params: { name, arguments: input } });
  const [answer] = await untilPrinted(server, /.*"id":2\b.*\n/);
  server.child.stdin.end();
  if (JSON.parse(answer).result?.isError !== false) throw new Error(answer);
};

export const SERVING_STORIES = {
  'a server': [
    step('serve --port 0', {
      talk: requesting('POST', '/v1/memory', { text: 'Tests are slow.', scope: 'user' }),
      find: foundByNextLaunch,
      // They name a process that is gone, so nothing heeds them, and the next server replaces them.
      leaves: /^state\/(token|server\.json)$/,
      isReallyKilled: true,
    }),
    step('mcp --profile coder', { talk: calling('note', { text: 'Deploys are on Fridays.' }), isReallyKilled: true }),
    step('mcp --profile coder', {
      given: (home) => mustRun(home, ['task', 'add', 'Refunds', '-c', 'Works', '--id', 'refunds']),
      talk: calling('checkpoint', { task: 'refunds', text: 'Begun.' }),
    }),
  ],
};
