import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { MAX_CALLS_AT_ONCE, MAX_CALLS_PER_ROOT, MAX_AGENT_CALL_DEPTH } from '../src/features/agents/limits';
import { insertLaunch, launchById, updateLaunch, viewById } from '../src/db/launches';
import { isProcessAlive } from '../src/system/process-table';
import { mcpAgent } from './agent-clients';
import { commitAll } from './home';
import { createWorld } from './world';

const PATIENTLY = { timeout: 20_000 };

async function exposedWorld() {
  const world = await createWorld();
  await world.apply({ profiles: [{ id: 'helper', expose: true }] });
  return { ...world, db: world.server.app.db };
}

/** Resolves to the row of the latest launch, once its harness has spoken. */
const hanging = (world, profile) =>
  vi.waitUntil(async () => {
    const [launch] = (await world.get(`/v1/launches?status=running&profile=${profile}`)).items;
    return launch?.sessionId && launchById(world.db, launch.id);
  }, PATIENTLY);

async function startCaller(world) {
  await world.ok('POST', '/v1/launches', { profile: 'coder', project: 'shop', prompt: 'hang' });
  return hanging(world, 'coder');
}

test('ask takes a prompt and a resume, reports progress, and goes on with its own conversations only', async () => {
  const world = await exposedWorld();
  const { client, ask } = await mcpAgent(world, 'helper');
  const { tools } = await client.listTools();
  expect(tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties)])).toEqual([
    ['ask', ['prompt', 'resume']],
  ]);
  const onprogress = vi.fn();
  const first = await ask({ prompt: 'hi' }, { onprogress });
  expect(first).toMatchObject({ isError: false, text: expect.stringMatching(/^done\n/) });
  expect(onprogress).toHaveBeenCalled();
  const second = await ask({ prompt: 'more', resume: first.resume });
  const [one, two] = await Promise.all([first, second].map(({ resume }) => world.get(`/v1/launches/${resume}`)));
  expect(one).toMatchObject({ project: 'shop', profile: 'helper', caller: { via: 'mcp', depth: 1 } });
  expect(two).toMatchObject({ sessionId: one.sessionId, caller: one.caller });

  expect((await ask({ prompt: 'hi', resume: '' })).isError).toBe(false);

  const usersOwn = await world.launch({ profile: 'helper', project: 'shop' });
  const unknown = { isError: true, text: expect.stringContaining('no earlier call to helper') };
  for (const resume of [usersOwn.id, 'last']) expect(await ask({ prompt: 'x', resume })).toMatchObject(unknown);
  const elsewhere = await mcpAgent(world, 'helper', { cwd: world.root });
  expect(await elsewhere.ask({ prompt: 'x', resume: one.id })).toMatchObject(unknown);
  for (const input of [{ prompt: 'x', permissions: 'ask' }, { prompt: ' ' }])
    expect((await ask(input)).isError).toBe(true);
  expect(await ask({ prompt: 'crash' })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^The call failed.*out of cheese/),
  });

  const denial = { tool_name: 'Bash', tool_input: { command: 'make deploy' } };
  world.write(
    'replay.jsonl',
    `${JSON.stringify({ type: 'result', is_error: false, result: 'no', permission_denials: [denial] })}\n`,
  );
  expect((await ask({ prompt: 'replay' })).text).toContain('Denied, and so not done: Bash make deploy');

  commitAll(world);
  await world.patch('profiles/helper', { workspace: 'thread' });
  const apart = await ask({ prompt: 'hi' });
  const { workspace } = await world.get(`/v1/launches/${apart.resume}`);
  expect(apart.text).toContain(`worked in ${workspace.path}, on the branch ${workspace.branch}`);

  await world.patch('profiles/helper', { expose: false });
  expect((await ask({ prompt: 'hi' })).text).toContain('No Profile "helper" is exposed');
});

test('a name in calls that is mistyped or not exposed gets a warning', async () => {
  const world = await exposedWorld();
  await world.patch('profiles/coder', { calls: ['helper', 'helpr', 'reviewer'] });
  const { diagnostics } = await world.explain('project=shop&profile=coder');
  expect(diagnostics.filter(({ code }) => code === 'agent-not-exposed')).toMatchObject([
    { item: 'tool:agent-helpr', fix: 'Did you mean "helper"?' },
    { item: 'tool:agent-reviewer', fix: expect.stringContaining('expose=true') },
  ]);
});

test("a call is counted under its caller's root, and gets none of the caller's variables", async () => {
  const world = await exposedWorld();
  await world.patch('projects/shop', { env: { ONLY_CODER: 'CANARY' } });
  await world.patch('profiles/helper', { exclude: ['env:ONLY_CODER'] });
  const parent = await startCaller(world);
  const asCaller = { cwd: world.root, env: { BINDERY_LAUNCH: parent.id, ONLY_CODER: 'CANARY' } };
  const { ask } = await mcpAgent(world, 'helper', asCaller);
  const answer = await ask({ prompt: 'environment' });
  expect(Object.keys(JSON.parse(readFileSync(world.path('environment'), 'utf8')))).not.toContain('ONLY_CODER');
  const { seq: _seq, ...row } = launchById(world.db, answer.resume);
  const { caller } = row.details;
  expect(row).toMatchObject({
    project: 'shop',
    details: { caller: { launch: parent.id, profile: 'coder', root: parent.id } },
  });

  // The records of other processes' calls.
  const add = (count, name, changes) =>
    Array.from({ length: count }, (_, index) =>
      insertLaunch(world.db, { ...row, id: `${name}${index}`, ...changes }, viewById(world.db, row.viewId)),
    );
  const running = add(MAX_CALLS_AT_ONCE, 'running', { status: 'running', owner: parent.owner });
  expect((await ask({ prompt: 'hi' })).text).toContain('run at once');
  for (const { id } of running) updateLaunch(world.db, id, { status: 'succeeded' });
  add(MAX_CALLS_PER_ROOT - MAX_CALLS_AT_ONCE - 2, 'ended', {});
  const lastTwo = await Promise.all([ask({ prompt: 'hi' }), ask({ prompt: 'hi' })]);
  expect(lastTwo.map(({ text }) => text.includes('used up')).sort()).toEqual([false, true]);

  updateLaunch(world.db, parent.id, { details: { caller: { ...caller, root: 'other', depth: MAX_AGENT_CALL_DEPTH } } });
  expect((await (await mcpAgent(world, 'helper', asCaller)).ask({ prompt: 'hi' })).text).toContain('at most 3 deep');
});

test('a cancelled call ends alone, whether the caller or the user cancels it', async () => {
  const world = await exposedWorld();
  const { ask } = await mcpAgent(world, 'helper');
  const giveUp = new AbortController();
  const abandoned = ask({ prompt: 'hang' }, { signal: giveUp.signal }).catch(() => undefined);
  const first = await hanging(world, 'helper');
  giveUp.abort();
  await abandoned;
  await vi.waitFor(() => expect(launchById(world.db, first.id).status).toBe('cancelled'), PATIENTLY);

  const answer = ask({ prompt: 'hang' });
  const second = await hanging(world, 'helper');
  await world.ok('POST', `/v1/launches/${second.id}/cancel`);
  expect((await answer).text).toContain('The call was cancelled.');
  expect([first.leader, second.leader].filter(isProcessAlive)).toEqual([]);
  expect((await ask({ prompt: 'hi' })).isError).toBe(false);
});

test.each([
  ['a closed stdin', 'cancelled', ({ client }) => client.close()],
  ['SIGTERM', 'cancelled', ({ pid }) => process.kill(pid, 'SIGTERM')],
  ['SIGKILL', 'lost', ({ pid }) => process.kill(pid, 'SIGKILL')],
])('%s leaves a %s record and no process', async (_, status, end) => {
  const world = await exposedWorld();
  const agent = await mcpAgent(world, 'helper');
  agent.ask({ prompt: 'hang' }).catch(() => undefined);
  const { id, leader, owner } = await hanging(world, 'helper');
  await end(agent);
  await vi.waitFor(() => {
    expect(launchById(world.db, id).status).toBe(status);
    expect([leader, owner].filter(isProcessAlive)).toEqual([]);
  }, PATIENTLY);
});
