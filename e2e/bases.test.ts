import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { snapshot } from '../apps/server/test/home';
import { bindery } from './command';
import { AGENTS, BIN, launchOnWire, realWorld, textOf } from './real';
import { openTerminal, settleIn } from './terminal';

const FORKERS = [
  { harness: 'claude', sessions: '.claude/projects' },
  { harness: 'codex', sessions: '.codex/sessions' },
  { harness: 'opencode' },
];

async function worldFor(harness) {
  const world = await realWorld();
  await world.apply({
    profiles: [{ id: 'p', harness, base: 'default', warmup: { prompt: 'WARM_UP', keyFiles: ['key.txt'] } }],
  });
  // Not synchronous: a server in this process would drop its idle connections only as the next request came.
  const run = async (...args) => {
    const options = { env: { ...world.machine.env, PWD: world.shop }, cwd: world.shop };
    const running = promisify(execFile)(`${BIN}/${harness}`, args, options);
    running.child.stdin.end();
    return (await running).stdout;
  };
  return { ...world, run };
}

describe.each(FORKERS)('a base of the real $harness', ({ harness, sessions }) => {
  test('is warmed once, forked whole, and rebuilt when it changes or is deleted', async () => {
    const world = await worldFor(harness);
    world.script.push({ text: 'WARM_ANSWER' });
    const [one, two] = await Promise.all(
      ['TASK_ONE', 'TASK_TWO'].map((prompt) => world.launch({ profile: 'p', prompt })),
    );
    const sent = world.requests.map(textOf);
    expect([one.status, two.status, sent.length]).toEqual(['succeeded', 'succeeded', 3]);
    for (const text of sent.slice(1)) expect(text).toMatch(/WARM_UP[^]*WARM_ANSWER[^]*TASK_(ONE|TWO)/);
    expect(sent.filter((text) => text.includes('TASK_ONE'))).toHaveLength(1);
    const { sessionId } = one.base;
    expect(new Set([sessionId, two.base.sessionId, one.sessionId, two.sessionId]).size).toBe(3);
    expect([...one.base.rebuilt, ...two.base.rebuilt]).toEqual(['it is new on this machine']);

    const files = () =>
      Object.entries(snapshot(world.path(sessions))).filter(([path]) => path.includes(`${sessionId}.jsonl`));
    const held = () => (sessions ? files()[0][1] : world.run('export', sessionId));
    const before = await held();
    const overlaid = await launchOnWire(world, { profile: 'p', overlay: { notes: ['AN_OVERLAY'] } });
    expect(overlaid.first).toMatch(/WARM_ANSWER/);
    expect(overlaid.first).toContain('AN_OVERLAY');
    expect(overlaid.first).not.toContain('TASK_');
    expect(overlaid.record.base).toMatchObject({ sessionId, rebuilt: [] });
    expect(await held()).toBe(before);

    await world.patch('resources/server-a', { purpose: 'NEW_PURPOSE' });
    expect((await world.get('/v1/bases')).items).toMatchObject([
      { state: 'stale', changes: ['resource:server-a changed'] },
    ]);
    const edited = await launchOnWire(world, { profile: 'p' });
    expect(edited.record.base.rebuilt).toEqual(['resource:server-a changed']);
    expect(edited.last).toContain('NEW_PURPOSE');
    expect(edited.last).not.toMatch(/Staging for web projects|WARM_ANSWER|AN_OVERLAY/);

    if (sessions) rmSync(world.path(sessions), { recursive: true });
    else await world.run('session', 'delete', edited.record.base.sessionId);
    expect((await launchOnWire(world, { profile: 'p' })).record.base.rebuilt).toEqual([
      expect.stringContaining('has deleted its session'),
    ]);
  }, 240_000);
});

test.each(AGENTS)('$harness forks into a workspace, and then works there', async ({ harness, shell }) => {
  const world = await worldFor(harness);
  const native = { claude: { permissions: { allow: ['Bash'] } }, codex: { sandbox_mode: 'danger-full-access' } };
  await world.patch('profiles/p', { native });
  const { record, last } = await launchOnWire(world, { profile: 'p', workspace: 'thread' }, [
    { text: 'WARM_ANSWER' },
    shell('touch made.txt'),
  ]);
  expect(last).toContain('WARM_ANSWER');
  expect([existsSync(`${record.workspace.path}/made.txt`), existsSync(`${world.shop}/made.txt`)]).toEqual([
    true,
    false,
  ]);
  expect(record.notices).toContainEqual(expect.objectContaining({ code: 'workspace-kept' }));
});

test.each(['claude', 'codex'])('%s forks a base in a terminal too', async (harness) => {
  const world = await worldFor(harness);
  world.script.push({ text: 'WARM_ANSWER' });
  settleIn(world);
  const terminal = await openTerminal(world);
  terminal.type('bindery run p --note A_NOTE -- FIRST_PROMPT\r');
  await terminal.shows(/MOCK_OK/);
  const turn = () =>
    world.requests.map(textOf).find((text) => text.includes('FIRST_PROMPT') && text.includes('WARM_ANSWER'));
  await expect.poll(turn, { timeout: 30_000 }).toContain('A_NOTE');
});

test('a failed rebuild launches nothing, and the fingerprint covers key files, native files and the model', async () => {
  const world = await worldFor('claude');
  await world.launch({ profile: 'p' });
  world.write('projects/shop/key.txt', 'new');
  world.append('projects/shop/CLAUDE.md', 'More.');
  await world.patch('profiles/p', { model: 'sonnet' });
  world.script.push(...Array(50).fill({ status: 400 }));
  const refused = await world.call('POST', '/v1/launches', { profile: 'p', prompt: 'THE_TASK' });
  expect([refused.status, refused.body.code]).toEqual([409, 'base-failed']);
  expect(world.requests.join()).not.toContain('THE_TASK');
  expect((await world.anonymous.get('/v1/bases')).items[0].state).toBe('failed');

  world.script.length = 0;
  const { code, stderr } = await bindery(world, ['run', 'p', '-p', 'hi']);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(
      /building the base default .* CLAUDE.md changed, the model changed, the key file key.txt changed/,
    ),
  ]);
});

test('bases are added, listed, refreshed and removed by hand', async () => {
  const world = await worldFor('claude');
  const run = async (...args) => Object.values(await bindery(world, ['base', ...args])).join(' ');
  const { record } = await launchOnWire(world, { profile: 'coder' }, [{ text: 'MY_HISTORY' }]);
  expect(await run('add', record.id, 'billing')).toMatch(/^0 billing +fresh .*local to this machine/);
  expect(await run('add', record.sessionId, 'bare')).toMatch(/^0 bare +unknown/);
  expect(await run('add', 'no-such-session', 'x')).toMatch(
    /^1 .*no launch "no-such-session", .*does not have the session/,
  );
  expect((await launchOnWire(world, { profile: 'coder', base: 'billing' })).first).toContain('MY_HISTORY');

  await world.patch('resources/server-a', { purpose: 'NEW_PURPOSE' });
  expect((await world.launch({ profile: 'coder', base: 'billing' })).notices).toMatchObject([{ code: 'base-stale' }]);
  expect(await run('refresh', 'billing')).toMatch(/^0 billing +fresh/);
  expect((await launchOnWire(world, { profile: 'coder', base: 'billing' })).first).toContain('MY_HISTORY');

  expect(await run('refresh')).toMatch(/^0 default +fresh .*managed/);
  expect(await run('remove', 'default')).toMatch(/^1 .*--force/s);
  for (const args of [['default', '--force'], ['billing'], ['bare']])
    expect(await run('remove', ...args)).toMatch(/^0 /);
  expect(await run('list')).toContain('There is no base yet');
});

test.each([
  [{ profile: 'p', harness: 'copilot' }, 'base-unsupported'],
  [{ profile: 'p', harness: 'gemini', dryRun: true }, 'base-unsupported'],
  [{ profile: 'p', harness: 'opencode', workspace: 'thread' }, 'base-unsupported'],
  [{ profile: 'p', base: 'defualt' }, 'base-unknown'],
])('%j is refused with %s', async (request, code) => {
  const world = await worldFor('claude');
  expect((await world.call('POST', '/v1/launches', { prompt: 'hi', ...request })).body.code).toBe(code);
  expect([world.requests, (await world.get('/v1/workspaces')).items]).toEqual([[], []]);
});
