import { harnessById } from '@bindery/engine';
import { expect, test } from 'vitest';
import { nodeHost } from '../src/system/host';

const host = nodeHost({ home: '/nowhere', env: {} }, () => []);
const ID = '0b9f286a-1111-4222-8333-444455556666';

function read(line) {
  const [id, ...args] = line.split(' ');
  return harnessById(id).commandLine.read(args, host, '/here');
}

test.each([
  'claude --dangerously-skip-permissions mcp list',
  'claude --settings s.json doctor',
  'claude --bg fix',
  'claude -p --help',
  'codex -c a=1 login status',
  'codex -m gpt app-server',
  'codex exec help',
  'codex --remote ws://host',
  'opencode --log-level DEBUG models',
  'opencode run --attach http://localhost:4096 hi',
  'copilot svc deploy',
  'copilot --no-color login',
  'copilot --acp',
  'copilot --cloud',
  'gemini -d mcp list',
  'gemini --list-sessions',
])('%s is no session for a shim', (line) => expect(read(line)).toBeUndefined());

test.each([
  ['claude -p doctor', { isHeadless: true }],
  ['claude --name update', { isHeadless: false }],
  ['claude -p -- --help', { isHeadless: true }],
  [`claude -r ${ID}`, { sessionId: ID, continues: {} }],
  [`claude --resume=${ID} --fork-session`, { sessionId: undefined, continues: {} }],
  ['claude -pc hi', { isHeadless: true, continues: {} }],
  ['codex -p login', { cwd: '/here', isHeadless: false }],
  ['codex e -C../there login', { cwd: '/there', isHeadless: true }],
  ['codex exec -- -C /there', { cwd: '/here' }],
  ['codex resume', { continues: { transcript: undefined } }],
  ['opencode --agent web sub', { cwd: '/here/sub', isHeadless: false }],
  ['opencode run -s ses_1 models', { cwd: '/here', sessionId: 'ses_1' }],
  ['copilot -C /there -p login', { cwd: '/there', isHeadless: true }],
  ['copilot --no-custom-instructions', { notices: [{ code: 'view-narrowed' }] }],
  ['gemini -p mcp', { isHeadless: true }],
])('%s is a session', (line, invocation) => expect(read(line)).toMatchObject(invocation));
