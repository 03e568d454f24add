// A real shell reads each command, as it does when the user pastes one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { asCommand, asCurl } from '../src/pages/launches/equivalents';

/** The arguments that `bindery` or `curl` would get. Both are shell functions here, so nothing is sent. */
function argumentsOf(command) {
  const store = mkdtempSync(join(tmpdir(), 'bindery-test-'));
  onTestFinished(() => rmSync(store, { recursive: true }));
  writeFileSync(join(store, 'token'), 'TOKEN');
  const script = `bindery() { printf '%s\\0' "$@"; }; curl() { bindery "$@"; }; ${command}`;
  const options = { cwd: store, env: { PATH: '/usr/bin:/bin', BINDERY_HOME: store }, encoding: 'utf8' };
  return execFileSync('sh', ['-c', script], options).split('\0').slice(0, -1);
}

const PROMPTS = ["It's $HOME, `pwd` and $(pwd)", 'Two\nlines with "quotes" and a \\', '*', '~', '订单; echo no', ''];

test.each(PROMPTS)('the prompt %j arrives whole by both commands', (prompt) => {
  const request = { profile: 'coder', prompt };
  expect(argumentsOf(asCommand(request))).toEqual(['run', 'coder', '-p', prompt]);
  expect(argumentsOf(asCurl(request))).toEqual([
    'localhost:7777/v1/launches?wait=true',
    ...['-H', 'Authorization: Bearer TOKEN'],
    ...['-d', JSON.stringify(request)],
  ]);
});

test.each([
  [{ project: 'shop', harness: 'codex' }, ['--project', 'shop', '--harness', 'codex']],
  [{ resume: '3f9c', model: 'small' }, ['--model', 'small', '--resume', '3f9c']],
  [{ base: 'none', workspace: 'thread', task: 'fix' }, ['--base', 'none', '--workspace', 'thread', '--task', 'fix']],
  [{ overlay: { notes: ['Frozen until Monday'] } }, ['--note', 'Frozen until Monday']],
  [{ strict: true, keepTranscript: true }, ['--strict', '--keep-transcript']],
  [
    { overlay: { notes: ['One', 'Two'], bindings: { staging: 'server-b', db: 'a b' } }, timeoutSeconds: 60 },
    ['--note', 'One', '--note', 'Two', '--bind', 'staging=server-b', '--bind', 'db=a b', '--timeout', '60'],
  ],
  [
    { resume: '3f9c', strict: false, keepTranscript: false },
    ['--resume', '3f9c', '--no-strict', '--no-keep-transcript'],
  ],
  [{ strict: [], overlay: { facts: {} } }, []],
  [{ strict: false, keepTranscript: false, harness: '' }, []],
])('%j becomes %j', (choices, flags) => {
  const command = asCommand({ profile: 'coder', prompt: 'hi', ...choices });
  expect(argumentsOf(command)).toEqual(['run', 'coder', ...flags, '-p', 'hi']);
});

test('a launch in a folder goes there first', () => {
  const command = asCommand({ profile: 'coder', project: 'shop', cwd: '/my shop/api', prompt: 'hi' });
  expect(command).toBe("cd '/my shop/api' && bindery run coder -p hi");
});

test.each([
  { strict: ['resource-stale'] },
  { overlay: { facts: { test: 'pytest' } } },
  { overlay: { bindings: { staging: { resource: 'server-b', note: 'Careful' } } } },
  { timeoutSeconds: 0.5 },
])('no command is offered for %j, which flags cannot say', (choices) => {
  expect(asCommand({ profile: 'coder', prompt: 'hi', ...choices })).toBeUndefined();
});
