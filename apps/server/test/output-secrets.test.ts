import { expect, test } from 'vitest';
import { knownToken, snapshot } from './home';
import { createWorld } from './world';

const COMMAND = 'export DB_PASSWORD="CANARY"';
const assistant = (...content) => ({ type: 'assistant', message: { model: 'fake', content } });
const call = (input) => assistant({ type: 'tool_use', id: 'c', name: 'Bash', input });

async function replay(...lines) {
  const world = await createWorld();
  world.write('replay.jsonl', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const request = { profile: 'coder', prompt: 'replay', keepTranscript: true };
  const record = await world.ok('POST', '/v1/launches?wait=true', request);
  const events = await world.events(record.id);
  expect(JSON.stringify([record, events, snapshot(world.stateDir)])).not.toMatch(/CANARY|wWPw5k4a/);
  return { record, payloads: events.slice(1, -1).map(({ payload }) => payload) };
}

test('tool calls, results, denials and notices are redacted by their strings', async () => {
  const result = JSON.stringify({ file: `first\n${knownToken()}\n${COMMAND}` });
  const { record, payloads } = await replay(
    { type: 'system', subtype: 'init', mcp_servers: [{ name: 'db', source: 'dynamic', status: COMMAND }] },
    call({ command: COMMAND, edits: [{ content: `first\n${knownToken()}` }], password: 'CANARY' }),
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'c', content: result }] } },
    { type: 'result', is_error: false, permission_denials: [{ tool_name: 'Bash', tool_input: { command: COMMAND } }] },
  );
  const command = 'export DB_PASSWORD="[redacted]"';
  expect(JSON.parse(payloads[0].input)).toEqual({
    command,
    edits: [{ content: 'first\n[redacted]' }],
    password: '[redacted]',
  });
  expect(JSON.parse(payloads[1].text)).toEqual({ file: `first\n[redacted]\n${command}` });
  expect(record).toMatchObject({
    denials: [{ subject: command }],
    notices: [{ message: expect.stringContaining(command) }],
  });
});

test('a secret across the cut of a long input is hidden', async () => {
  const { payloads } = await replay(
    call({ content: `${'word '.repeat(13_100)}\n${knownToken()}\n${'more '.repeat(99)}` }),
  );
  expect(payloads[0].input).toContain('[redacted]');
});

test('a private key that is printed one line to a message is hidden', async () => {
  const lines = [`-----BEGIN ${'PRIVATE'} KEY-----`, 'CANARYone', 'CANARYtwo', '-----END PRIVATE KEY-----', 'Done'];
  const { payloads } = await replay(...lines.map((text) => assistant({ type: 'text', text })));
  expect(payloads.map(({ text }) => text)).toEqual([lines[0], '[redacted]', '[redacted]', lines[3], 'Done']);
});
