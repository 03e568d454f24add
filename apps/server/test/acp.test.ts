import { expect, test } from 'vitest';
import { createWorld } from './world';

/** A Gemini whose ACP mode gives this reply to everything, and that otherwise answers a prompt. */
async function withAcpReply(reply) {
  const world = await createWorld();
  world.write(
    '../fake/gemini',
    `#!/usr/bin/env node
const send = (message) => console.log(JSON.stringify(message));
if (process.argv.includes('--acp'))
  require('node:readline').createInterface({ input: process.stdin })
    .on('line', (line) => send({ jsonrpc: '2.0', id: JSON.parse(line).id, ...${JSON.stringify(reply)} }));
else [{ type: 'message', role: 'assistant', content: 'PLAIN' }, { type: 'result', status: 'success' }].forEach(send);
`,
    0o755,
  );
  await world.apply({ profiles: [{ id: 'pilot', harness: 'gemini' }] });
  return world;
}

test.each([
  [{ result: { protocolVersion: 7 } }, 'version 7 of ACP'],
  [{ result: { protocolVersion: 1 } }, 'names no conversation'],
  [{ error: { code: -32603, message: 'Internal error', data: { details: 'NO_LUCK' } } }, 'NO_LUCK'],
])(
  'after the ACP reply %j, asking fails with the cause, and a plain launch runs without servers',
  async (reply, cause) => {
    const world = await withAcpReply(reply);
    expect(await world.launch({ profile: 'pilot', permissions: 'ask' })).toMatchObject({
      exitCode: 1,
      error: { code: 'protocol-failed', message: expect.stringContaining(cause) },
    });
    expect(await world.launch({ profile: 'pilot' })).toMatchObject({
      status: 'succeeded',
      result: 'PLAIN',
      notices: [{ code: 'mcp-not-connected' }, { code: 'protocol-fallback' }],
    });
  },
);
