import { type Task, TaskState } from '@a2a-js/sdk';
import { expect, test, vi } from 'vitest';
import { findLaunches, launchById } from '../apps/server/src/db/launches';
import { isProcessAlive } from '../apps/server/src/system/process-table';
import { a2aAgent, a2aMessage, IN_SHOP } from '../apps/server/test/agent-clients';
import { CLI } from './command';
import { realWorld, textOf } from './real';

/** Each of the story's two Profiles gets an instruction that the other lacks. */
async function worldOfTwo() {
  const world = await realWorld();
  const ids = ['coder', 'reviewer'];
  await world.apply({ instructions: ids.map((id) => ({ id: `for-${id}`, text: `ONLY_FOR_${id}` })) });
  for (const id of ids) await world.patch(`profiles/${id}`, { include: [`instruction:for-${id}`], expose: true });
  return world;
}

/** Codex otherwise goes back to its model after 30 seconds, and takes a turn that is scripted for the called agent. */
const WAIT_FOR_SCRIPT = '// @exec: {"yield_time_ms": 600000}';

const viewsIn = (world) =>
  world.requests.map((request) => [...new Set(textOf(request).match(/(?<=ONLY_FOR_)\w+/g))].join());

test("Claude Code asks a Codex reviewer twice through a catalog's tool, and each has its own View", async () => {
  const world = await worldOfTwo();
  const mcp = { command: process.execPath, args: [CLI, 'mcp', '--agent', 'reviewer'] };
  await world.apply({ tools: [{ id: 'review', autoApprove: true, mcp }] });
  await world.patch('profiles/coder', { include: ['instruction:for-coder', 'tool:review'] });
  const ask = (input) => ({ tool: 'mcp__review__ask', input });
  world.script.push(
    ask({ prompt: 'FIRST_QUESTION' }),
    { text: 'FIRST_VERDICT' },
    (request) => ask({ prompt: 'And now?', resume: /resume: "(\w+)"/.exec(textOf(request))[1] }),
    { text: 'SECOND_VERDICT' },
  );
  const caller = await world.launch({ profile: 'coder' });

  expect(caller).toMatchObject({ status: 'succeeded', denials: [] });
  expect(viewsIn(world)).toEqual(['coder', 'reviewer', 'coder', 'reviewer', 'coder']);
  expect(textOf(world.requests[3])).toMatch(/FIRST_QUESTION[^]*FIRST_VERDICT[^]*And now/);
  expect(textOf(world.requests[4])).toContain('SECOND_VERDICT');
  const called = { harness: 'codex', project: 'shop', status: 'succeeded', caller: { launch: caller.id, depth: 1 } };
  expect((await world.get('/v1/launches?profile=reviewer')).items).toMatchObject([called, called]);
});

test("Codex, which strips a server's environment, calls Claude Code, which calls on", async () => {
  const world = await worldOfTwo();
  await world.apply({ profiles: [{ id: 'third', expose: true }] });
  await world.patch('profiles/reviewer', { calls: ['coder'] });
  await world.patch('profiles/coder', { calls: ['third'] });
  world.script.push(
    { tool: 'exec', input: `${WAIT_FOR_SCRIPT}\ntext(await tools.mcp__agent_coder__ask({ prompt: "Fix it" }))` },
    { tool: 'mcp__agent-third__ask', input: { prompt: 'Help' } },
    { text: 'HELPED' },
    { text: 'FIXED' },
  );
  const root = await world.launch({ profile: 'reviewer' });

  expect(viewsIn(world)).toEqual(['reviewer', 'coder', '', 'coder', 'reviewer']);
  const [third, coder] = (await world.get('/v1/launches')).items;
  expect(coder).toMatchObject({ status: 'succeeded', caller: { launch: root.id, root: root.id, depth: 1 } });
  expect(third).toMatchObject({ status: 'succeeded', caller: { launch: coder.id, root: root.id, depth: 2 } });
});

test('the official A2A client holds a conversation of two turns with Codex', async () => {
  const world = await worldOfTwo();
  const agent = await a2aAgent(world, 'reviewer');
  world.script.push({ text: 'FIRST_VERDICT' }, { text: 'SECOND_VERDICT' });
  const { contextId } = (await agent.sendMessage(a2aMessage('FIRST_QUESTION', IN_SHOP))) as Task;
  const updates = [];
  for await (const { payload } of agent.sendMessageStream(a2aMessage('And now?', { contextId })))
    updates.push(payload.value);

  expect(updates.slice(-2)).toMatchObject([
    { contextId, artifact: { parts: [{ content: { value: 'SECOND_VERDICT' } }] } },
    { status: { state: TaskState.TASK_STATE_COMPLETED } },
  ]);
  expect(viewsIn(world)).toEqual(['reviewer', 'reviewer']);
  expect(textOf(world.requests[1])).toMatch(/FIRST_QUESTION[^]*FIRST_VERDICT[^]*And now/);
});

test.each([
  ['cancelled', (world, { id }) => world.ok('POST', `/v1/launches/${id}/cancel`), /cancelled/],
  ['killed', (_, { leader }) => process.kill(parseInt(leader), 'SIGKILL'), /cancelled|lost/],
])('a %s Claude Code ends the Codex that it called', async (_, end, status) => {
  const world = await worldOfTwo();
  const { db } = world.server.app;
  await world.patch('profiles/coder', { calls: ['reviewer'] });
  world.script.push(
    { tool: 'mcp__agent-reviewer__ask', input: { prompt: 'Review' } },
    () => new Promise(() => undefined),
  );
  await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'Go' });
  // Another process records the called harness, and may do so after that has reached the model.
  await vi.waitUntil(() => world.requests.length >= 2 && findLaunches(db, {}, 1)[0].leader, { timeout: 90_000 });
  const [called, caller] = findLaunches(db, {}, 2);
  await end(world, caller);

  await vi.waitFor(
    () => {
      expect(launchById(db, called.id).status).toMatch(status);
      expect([called.leader, called.owner].filter(isProcessAlive)).toEqual([]);
    },
    { timeout: 20_000 },
  );
});
