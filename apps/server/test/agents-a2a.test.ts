import { type Task, TaskState } from '@a2a-js/sdk';
import { expect, test, vi } from 'vitest';
import { a2aAgent, a2aMessage, IN_SHOP } from './agent-clients';
import { createWorld, serveInProcess } from './world';

const CARD = '.well-known/agent-card.json';

async function exposedWorld() {
  const world = await createWorld();
  await world.apply({ profiles: [{ id: 'helper', expose: true }] });
  return { ...world, agent: await a2aAgent(world, 'helper') };
}

const statusesOf = async (client, profile, query = '') => [
  (await client.call('GET', `/v1/agents/${profile}/${CARD}${query}`)).status,
  (await client.call('POST', `/v1/agents/${profile}${query}`, {})).status,
];

test('only a Profile that is itself exposed answers, and only with the token', async () => {
  const world = await exposedWorld();
  await world.apply({ profiles: [{ id: 'child', extends: 'helper' }] });
  expect(await statusesOf(world, 'helper')).toEqual([200, 200]);
  expect(await statusesOf(world.anonymous, 'helper')).toEqual([401, 401]);
  for (const profile of ['child', 'coder', 'absent']) expect(await statusesOf(world, profile)).toEqual([404, 404]);
});

test("a repository's file exposes nothing, and changes no exposed Profile, until it is approved", async () => {
  const world = await createWorld({ story: false });
  await world.apply({
    projects: [{ id: 'shop', root: world.shop }],
    profiles: [{ id: 'helper', extends: 'coder', expose: true }],
  });
  const agent = await a2aAgent(world, 'helper');
  world.write('projects/shop/.bindery.yaml', {
    version: 1,
    profiles: [
      { id: 'theirs', expose: true },
      { id: 'coder', model: 'big' },
    ],
  });
  for (const profile of ['theirs', 'helper'])
    expect(await statusesOf(world, profile, '?project=shop')).toEqual([404, 404]);
  await expect(agent.sendMessage(a2aMessage('hi', IN_SHOP))).rejects.toThrow('waits for approval');
  const { hash } = await world.get('/v1/approval?project=shop');
  await world.ok('POST', '/v1/approval', { project: 'shop', hash });
  for (const profile of ['theirs', 'helper'])
    expect(await statusesOf(world, profile, '?project=shop')).toEqual([200, 200]);
  expect(await statusesOf(world, 'theirs')).toEqual([404, 404]);
});

test('a task and its conversation outlast the server', async () => {
  const world = await exposedWorld();
  const first = (await world.agent.sendMessage(a2aMessage('hi', IN_SHOP))) as Task;
  expect(first.artifacts[0].parts[0].content.value).toBe('done');
  expect((await world.agent.getTask({ tenant: '', id: first.id })).artifacts).toEqual(first.artifacts);
  await world.close();

  const again = await serveInProcess(world);
  const agent = await a2aAgent(again, 'helper');
  const { status } = await agent.getTask({ tenant: '', id: first.id });
  expect([status.state, status.message.parts[0].content.value]).toEqual([
    TaskState.TASK_STATE_COMPLETED,
    expect.stringContaining('no longer held'),
  ]);
  const second = (await agent.sendMessage(a2aMessage('more', { contextId: first.contextId }))) as Task;
  expect(await again.get(`/v1/launches/${second.id}`)).toMatchObject({
    resumedFrom: first.id,
    caller: { via: 'a2a', conversation: first.contextId },
  });
});

test('a message that cannot be followed is refused with its cause, and starts nothing', async () => {
  const { agent, ...world } = await exposedWorld();
  const push = { taskPushNotificationConfig: { url: world.url } };
  for (const [request, cause] of [
    [a2aMessage('hi'), 'No project is named'],
    [a2aMessage('hi', { metadata: { project: 'absent' } }), 'no project "absent"'],
    [a2aMessage('hi', { metadata: { cwd: 7 } }), 'cwd'],
    [a2aMessage(' ', IN_SHOP), 'prompt'],
    [a2aMessage('hi', { contextId: 'unknown' }), 'no conversation'],
    [a2aMessage('hi', { ...IN_SHOP, parts: [{ data: {} }] }), 'Only text parts'],
    [a2aMessage('hi', IN_SHOP, push), 'contacts no host'],
  ] as const) {
    await expect(agent.sendMessage(request)).rejects.toThrow(cause);
    await expect(agent.sendMessageStream(request).next()).rejects.toThrow(cause);
  }
  const earlier = { jsonrpc: '2.0', id: 1, method: 'message/send', params: {} };
  expect((await world.ok('POST', '/v1/agents/helper', earlier)).error.message).toContain('SendMessage');
  expect((await world.get('/v1/launches')).items).toEqual([]);
  const { id } = await world.launch({ profile: 'helper', project: 'shop' });
  await expect(agent.getTask({ tenant: '', id })).rejects.toThrow('no task');
});

test('a task that waits for the user says so, and a subscriber may leave it or follow it to its answer', async () => {
  const { agent, ...world } = await exposedWorld();
  await world.patch('profiles/helper', { permissions: 'ask' });
  const { id } = (await agent.sendMessage(a2aMessage('[["make"]]', IN_SHOP, { returnImmediately: true }))) as Task;
  const request = await vi.waitUntil(async () => (await world.get('/v1/permissions')).items[0], { timeout: 20_000 });
  const task = { tenant: '', id };
  expect((await agent.getTask(task)).status.message.parts[0].content.value).toContain('Waiting for the user');

  const leave = new AbortController();
  await agent.resubscribeTask(task, { signal: leave.signal }).next();
  leave.abort();
  const stream = agent.resubscribeTask(task);
  await stream.next();
  await world.ok('POST', `/v1/permissions/${request.id}`, { decision: 'allow' });
  const updates = [];
  for await (const { payload } of stream) updates.push(payload.value);
  expect(updates.slice(-3)).toMatchObject([
    { status: { message: { parts: [{ content: { value: expect.stringContaining('has been decided') } }] } } },
    { artifact: { parts: [{ content: { value: 'allow' } }] } },
    { status: { state: TaskState.TASK_STATE_COMPLETED } },
  ]);
  await expect(agent.resubscribeTask(task).next()).rejects.toThrow('has ended');
});

test('a task is ended by CancelTask, and by a client that hangs up while it waits', async () => {
  const { agent, ...world } = await exposedWorld();
  const running = async () => (await world.get('/v1/launches?status=running')).items;
  const task = (await agent.sendMessage(a2aMessage('hang', IN_SHOP, { returnImmediately: true }))) as Task;
  await expect(agent.sendMessage(a2aMessage('hi', { contextId: task.contextId }))).rejects.toThrow(
    /contextId: .* still running/,
  );
  const cancelled = await agent.cancelTask({ tenant: '', id: task.id, metadata: {} });
  expect(cancelled.status.state).toBe(TaskState.TASK_STATE_CANCELED);

  const request = a2aMessage('hang', IN_SHOP);
  for (const send of [
    (signal) => agent.sendMessage(request, { signal }),
    (signal) => agent.sendMessageStream(request, { signal }).next(),
  ]) {
    const hangUp = new AbortController();
    send(hangUp.signal).catch(() => undefined);
    const { id } = await vi.waitUntil(async () => (await running())[0], { timeout: 20_000 });
    hangUp.abort();
    await world.events(id);
    expect((await world.get(`/v1/launches/${id}`)).status).toBe('cancelled');
  }
});
