import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide, startAsking } from '../apps/server/test/asking';
import { AGENTS, realWorld, textOf } from './real';

const { profile, write, mcp } = AGENTS[1];
const patch = (body) => ({
  tool: 'exec',
  input: `text(await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n${body}\n*** End Patch`)}))`,
});

test('the real Codex runs a command only once it is allowed, also on resume, and tells the agent why one is denied', async () => {
  const world = await realWorld();
  const exists = (name) => existsSync(`${world.shop}/${name}`);
  const { next, ended } = await startAsking(world, { profile }, [write('allowed'), write('denied'), { text: 'DONE' }]);
  const first = await next();
  expect(first).toMatchObject({ tool: 'shell', kind: 'command', detail: `cwd: ${world.shop}`, reason: 'test' });
  expect(first.subject).toContain("touch 'allowed'");
  expect(exists('allowed')).toBe(false);
  await decide(world, first, 'allow-for-launch');
  await decide(world, await next(), 'deny', 'NOT_THAT_ONE');

  const record = await ended;
  expect(['allowed', 'denied'].map(exists)).toEqual([true, false]);
  expect(textOf(world.requests[2])).toContain('NOT_THAT_ONE');
  expect(record).toMatchObject({ status: 'succeeded', result: 'DONE', denials: [{ tool: 'shell' }] });
  expect(existsSync(world.path('.codex/rules'))).toBe(false);

  const resumed = await startAsking(world, { profile, resume: record.id }, [write('later')]);
  const again = await resumed.next();
  expect(exists('later')).toBe(false);
  await decide(world, again, 'allow');
  expect(await resumed.ended).toMatchObject({ status: 'succeeded', sessionId: record.sessionId, denials: [] });
  expect(exists('later')).toBe(true);
}, 120_000);

test('a patch shows as a diff with its moves and deletions, and an MCP call with its input', async () => {
  const world = await realWorld();
  const [old, gone, kept] = ['old', 'gone', 'kept'].map((name) => world.write(`projects/shop/${name}`, `${name}\n`));
  await world.ok('POST', '/v1/apply', {
    version: 1,
    tools: [{ id: 'wiki', global: true, mcp: { command: world.path('bin/tiny-mcp'), args: ['wiki'] } }],
    profiles: [{ id: 'plain', harness: 'codex' }],
  });
  const { next, ended } = await startAsking(world, { profile: 'plain' }, [
    patch('*** Delete File: gone\n*** Update File: old\n*** Move to: new\n@@\n-old\n+new'),
    patch('*** Add File: kept\n+lost'),
    mcp('wiki', 'wiki_lookup'),
    mcp('wiki', 'wiki_lookup'),
  ]);
  const moving = await next();
  expect(moving).toMatchObject({ kind: 'change', detail: `Deletes ${gone}\nMoves ${old} to ${world.shop}/new` });
  expect(moving.diff).toMatch(/^-gone\n[^]*^-old\n\+new\n$/m);
  expect(existsSync(gone)).toBe(true);
  await decide(world, moving, 'allow');
  const replacing = await next();
  expect(replacing.diff).toContain('-kept\n+lost');
  await decide(world, replacing, 'deny');
  const call = await next();
  expect(call).toMatchObject({ tool: 'mcp__wiki__wiki_lookup', kind: 'other', detail: '{}' });
  await decide(world, call, 'deny', 'NO_WIKI');
  await decide(world, await next(), 'allow');

  expect((await ended).denials.map(({ tool }) => tool)).toEqual(['apply_patch', 'mcp__wiki__wiki_lookup']);
  expect([`${world.shop}/new`, kept].map((path) => readFileSync(path, 'utf8'))).toEqual(['new\n', 'kept\n']);
  expect([old, gone].map((path) => existsSync(path))).toEqual([false, false]);
  const told = textOf(world.requests.at(-1));
  expect(told).toContain('NO_WIKI');
  expect(told.match(/user rejected MCP tool call/g)).toHaveLength(1);
}, 120_000);

test("a subagent's command is asked about, and its answer is not taken for the launch's", async () => {
  const world = await realWorld();
  const call = (tool, input) => ({ tool: `collaboration.${tool}`, input });
  const parent = [
    call('spawn_agent', { task_name: 'a', message: 'CHILD', fork_turns: 'none' }),
    call('wait_agent', { timeout_ms: 120_000 }),
  ];
  const child = [write('by-child'), { text: 'CHILD_DONE' }];
  const turn = (request) => (request.includes('PARENT_TASK') ? parent : child).shift() ?? { text: 'PARENT_DONE' };
  const { next, ended } = await startAsking(world, { profile, prompt: 'PARENT_TASK' }, Array(9).fill(turn));
  await decide(world, await next(), 'deny', 'NOT_YOU');

  expect(await ended).toMatchObject({ status: 'succeeded', result: 'PARENT_DONE', denials: [{ tool: 'shell' }] });
  expect(existsSync(`${world.shop}/by-child`)).toBe(false);
  const ofChild = world.requests.find((request) => !request.includes('PARENT_TASK'));
  expect(world.requests.findLast((request) => request.includes('PARENT_TASK'))).toMatch(
    /a subagent's call of shell: .*NOT_YOU/,
  );
  expect(ofChild).toContain('Staging for web projects');
}, 120_000);
