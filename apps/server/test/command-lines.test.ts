import { harnessById } from '@bindery/engine';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellTestForNonSessionCommand } from '../src/core/sessions/scripts';
import { createFileSystemHost } from '../src/system/host';

const host = createFileSystemHost({ home: '/nowhere', env: {} }, () => []);
const ID = '0b9f286a-1111-4222-8333-444455556666';

function read(line) {
  const [id, ...args] = line.split(' ');
  return harnessById(id).commandLine.read(args, host, '/here');
}

function scriptPassesBy(line) {
  const [id, ...args] = line.split(' ');
  return (
    spawnSync('sh', ['-c', `${shellTestForNonSessionCommand(harnessById(id))}\nis_no_session "$@"`, 'sh', ...args])
      .status === 0
  );
}

/** The shim's script does not know these, and starts Bindery to find out. */
const LEFT_TO_BINDERY = ['codex exec help', 'codex --remote ws://host', 'copilot svc deploy'];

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
])('%s is no session for a shim', (line) => {
  expect(read(line)).toBeUndefined();
  expect(scriptPassesBy(line)).toBe(!LEFT_TO_BINDERY.includes(line));
});

test.each([
  ['claude -p doctor', { isHeadless: true }],
  ['claude --verbose doctor -p', { isHeadless: true }],
  ['claude -cp doctor', { isHeadless: true }],
  ['claude --model', { isHeadless: false }],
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
])('%s is a session', (line, invocation) => {
  expect(read(line)).toMatchObject(invocation);
  expect(scriptPassesBy(line)).toBe(false);
});
