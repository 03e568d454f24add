import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide, startAsking } from '../apps/server/test/asking';
import { realWorld, textOf } from './real';

const bash = (command, description) => ({ tool: 'Bash', input: { command, description } });

test('the real Claude Code runs a command only once it is allowed, and tells the agent why one is denied', async () => {
  const world = await realWorld();
  const { next, ended } = await startAsking(world, { profile: 'coder' }, [
    bash('touch allowed.txt', 'Make a file'),
    bash('touch denied.txt'),
    { text: 'DONE' },
  ]);
  const first = await next();
  expect(first).toMatchObject({ tool: 'Bash', kind: 'command', subject: 'touch allowed.txt', profile: 'coder' });
  expect(first.reason).toContain('Make a file');
  expect(existsSync(`${world.shop}/allowed.txt`)).toBe(false);
  await decide(world, first, 'allow');
  await decide(world, await next(), 'deny', 'NOT_THAT_ONE');

  const record = await ended;
  expect(['allowed.txt', 'denied.txt'].map((name) => existsSync(`${world.shop}/${name}`))).toEqual([true, false]);
  expect(textOf(world.requests[0])).toContain('Staging for web projects');
  expect(JSON.parse(world.requests[0]).tools.map(({ name }) => name)).not.toContain('AskUserQuestion');
  expect(textOf(world.requests.at(-1))).toContain('NOT_THAT_ONE');
  expect(record).toMatchObject({
    status: 'succeeded',
    result: 'DONE',
    denials: [{ tool: 'Bash', subject: 'touch denied.txt' }],
    decisions: [
      { decision: 'allow', by: 'user' },
      { decision: 'deny', message: 'NOT_THAT_ONE' },
    ],
  });
}, 120_000);

test('its edits show as diffs, and one allowed for the launch covers that file alone and writes no setting', async () => {
  const world = await realWorld();
  const [notes, other] = ['notes.txt', 'other.txt'].map((name) => `${world.shop}/${name}`);
  const edit = (old_string, new_string) => ({ tool: 'Edit', input: { file_path: notes, old_string, new_string } });
  world.write('projects/shop/notes.txt', 'one\ntwo\n');
  const { next, ended } = await startAsking(world, { profile: 'coder' }, [
    { tool: 'Read', input: { file_path: notes } },
    edit('two', '$& 2'),
    edit('one', '1'),
    { tool: 'Write', input: { file_path: other, content: 'new\n' } },
  ]);
  const first = await next();
  expect(first.diff).toBe(`--- ${notes}\n+++ ${notes}\n@@ -1,2 +1,2 @@\n one\n-two\n+$& 2\n`);
  await decide(world, first, 'allow-for-launch');
  const second = await next();
  expect(second).toMatchObject({ subject: other, diff: expect.stringMatching(/^--- .dev.null[^]*\+new/) });
  await decide(world, second, 'deny');

  expect((await ended).decisions.map(({ by }) => by)).toEqual(['user', 'earlier-decision', 'user']);
  expect(readFileSync(notes, 'utf8')).toBe('1\n$& 2\n');
  expect(existsSync(`${world.shop}/.claude/settings.local.json`)).toBe(false);
}, 120_000);

test('a subagent in the background can ask after the main turn has ended', async () => {
  const world = await realWorld();
  const task = { description: 'x', prompt: 'SUBTASK', subagent_type: 'general-purpose', run_in_background: true };
  const [main, subagent] = [[{ tool: 'Agent', input: task }], [bash('touch late.txt')]];
  const isSubagent = () => JSON.stringify(JSON.parse(world.requests.at(-1)).messages[0]).includes('SUBTASK');
  world.script.shift = () => (isSubagent() ? subagent : main).shift();
  const { next, ended } = await startAsking(world, { profile: 'coder' });
  await decide(world, await next(), 'allow');
  expect([(await ended).status, existsSync(`${world.shop}/late.txt`)]).toEqual(['succeeded', true]);
}, 120_000);

test("a cancelled launch still lists the call that the user's own rule refused", async () => {
  const world = await realWorld();
  world.write('.claude/settings.json', { permissions: { deny: ['Bash(rm:*)'] } });
  const { next } = await startAsking(world, { profile: 'coder' }, [bash('rm x'), bash('touch y')]);
  const { denials } = await world.ok('POST', `/v1/launches/${(await next()).launch}/cancel`);
  expect(denials.map(({ subject }) => subject)).toEqual(['rm x', 'touch y']);
}, 120_000);
