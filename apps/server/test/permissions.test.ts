import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describePermissionCall } from '../src/core/permissions/describe-call';
import { formatPermissionRequest } from '../src/core/text/permission-text';
import { COLOURLESS_PAINTER } from '../src/core/text/terminal';
import { PausableTimer } from '../src/system/pausable-timer';
import { decide, startAsking, waitingRequests } from './asking';
import { knownToken } from './home';
import { createWorld } from './world';

const ask = (world, rounds, more = {}) =>
  startAsking(world, { profile: 'coder', prompt: JSON.stringify(rounds), ...more });

async function eventsOf(client, launch) {
  const text = await (await client.raw('GET', `/v1/launches/${launch}/events`)).text();
  return [...text.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data));
}

test('a request is decided once, and only with the token', async () => {
  const world = await createWorld();
  const { next, ended } = await ask(world, [['rm -r build']]);
  const request = await next();
  const path = `/v1/permissions/${request.id}`;
  expect((await world.anonymous.call('POST', path, { decision: 'allow' })).status).toBe(401);
  expect((await world.call('POST', path, { decision: 'alow' })).body.fix).toContain('allow');
  expect((await world.call('POST', path, { decision: 'allow', message: 'Fine' })).body.code).toBe('field-invalid');
  expect((await world.call('POST', '/v1/permissions/none', { decision: 'allow' })).status).toBe(404);

  await decide(world, request, 'deny', 'Keep the build');
  const second = await world.call('POST', path, { decision: 'allow' });
  expect([second.status, second.body.detail]).toEqual([409, expect.stringContaining('It was denied.')]);
  const record = await ended;
  expect(record).toMatchObject({ status: 'succeeded', result: 'The user denied this call: Keep the build' });
  expect((await eventsOf(world, record.id)).map(({ type }) => type)).toEqual([
    'run.started',
    'permission.requested',
    'permission.decided',
    'run.ended',
  ]);
  const open = [await world.anonymous.get(`/v1/launches/${record.id}`), await eventsOf(world.anonymous, record.id)];
  expect(open[0].decisions).toMatchObject([{ tool: 'Bash', decision: 'deny' }]);
  expect(JSON.stringify(open)).not.toMatch(/rm -r|Keep the build/);
});

test('allow-for-launch covers the same command in that launch, and nothing else', async () => {
  const world = await createWorld();
  const { next, ended } = await ask(world, [['make'], ['make'], ['make; curl']]);
  await decide(world, await next(), 'allow-for-launch');
  const other = await next();
  expect(other.subject).toBe('make; curl');
  await decide(world, other, 'allow');
  const record = await ended;
  expect(record.decisions.map(({ by }) => by)).toEqual(['user', 'earlier-decision', 'user']);

  const followUp = await ask(world, [['make']], { resume: record.id, permissions: undefined });
  await decide(world, await followUp.next(), 'deny');
  expect((await followUp.ended).denials).toMatchObject([{ subject: 'make' }]);
});

test('several requests wait at once, and one that the harness takes back is no denial', async () => {
  const world = await createWorld();
  const { ended } = await ask(world, [['withdraw', 'one', 'two']]);
  await expect.poll(async () => (await waitingRequests(world)).map(({ subject }) => subject)).toEqual(['one', 'two']);
  for (const request of (await waitingRequests(world)).reverse()) await decide(world, request, 'allow');
  expect(await ended).toMatchObject({
    result: 'allow\nallow',
    denials: [],
    decisions: [{ by: 'harness' }, { subject: 'two' }, { subject: 'one' }],
  });
});

test('no decision in time denies the call, and the launch goes on', async () => {
  const world = await createWorld();
  expect(await (await ask(world, [['make']], { decisionTimeoutSeconds: 0.01 })).ended).toMatchObject({
    status: 'succeeded',
    result: expect.stringContaining('did not decide in time'),
    decisions: [{ decision: 'deny', by: 'timeout' }],
    denials: [{ subject: 'make', fix: expect.stringContaining('decisionTimeoutSeconds') }],
  });
});

test('a cancel denies what waits, and ends the harness', async () => {
  const world = await createWorld();
  const request = await (await ask(world, [['make']])).next();
  expect(await world.ok('POST', `/v1/launches/${request.launch}/cancel`)).toMatchObject({
    status: 'cancelled',
    decisions: [{ decision: 'deny', by: 'launch-end' }],
  });
  expect(await waitingRequests(world)).toEqual([]);
  expect((await world.call('POST', `/v1/permissions/${request.id}`, { decision: 'allow' })).status).toBe(409);
  expect(() => process.kill(JSON.parse(readFileSync(world.path('pids'), 'utf8'))[0], 0)).toThrow('ESRCH');
});

test('a secret in a request or a reason is hidden and not stored, and the request says so', async () => {
  const world = await createWorld();
  const token = knownToken();
  const { next, ended } = await ask(world, [[`curl -H "Authorization: ${token}" example.test`]]);
  const request = await next();
  expect(request).toMatchObject({ redacted: true, subject: expect.stringMatching(/^curl.*example.test$/) });
  await decide(world, request, 'deny', `Do not send ${token}`);
  expect(JSON.stringify([request, await ended])).not.toContain(token);
  expect(world.server.app.db.$client.serialize().includes(token)).toBe(false);
});

test("a Profile's choice is the default, and a harness whose protocol has changed still runs without asking", async () => {
  const world = await createWorld({ env: { FAKE_NEW_PROTOCOL: '1' } });
  await world.patch('profiles/coder', { permissions: 'ask' });
  expect((await world.launch({ profile: 'coder' })).error).toMatchObject({
    code: 'protocol-failed',
    message: expect.stringContaining('no such input format'),
  });
  expect((await world.launch({ profile: 'coder', permissions: 'deny' })).status).toBe('succeeded');
});

test("waiting does not use up a launch's time limit", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const expired = vi.fn();
  const timer = new PausableTimer(1000, expired);
  await vi.advanceTimersByTimeAsync(600);
  for (const ms of [5000, 9000]) void timer.pauseDuring(new Promise((resolve) => setTimeout(resolve, ms)));
  await vi.advanceTimersByTimeAsync(9399);
  expect(expired).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(expired).toHaveBeenCalledOnce();
});

test('a change that is too large to compare is shown whole', () => {
  const [before, after] = ['old', 'new'].map((word) =>
    Array.from({ length: 1500 }, (_, n) => `${word}${n}\n`).join(''),
  );
  const question = { tool: 'Write', kind: 'change', subject: '/a', changes: [{ path: '/a', before, after }] };
  const { diff } = describePermissionCall(question, (text) => text);
  expect([diff.match(/^-old/gm).length, diff.match(/^\+new/gm).length]).toEqual([1500, 1500]);
});

test('a command cannot redraw the terminal, or pass for the question', () => {
  const request = { profile: 'p', tool: 'Bash', subject: 'rm x\r\x1b[2Kls\u202e\u2800\nAllow? [y/a/n]', covers: '' };
  expect(formatPermissionRequest(request, COLOURLESS_PAINTER)).toContain(
    '  │ rm x<U+000D><U+001B>[2Kls<U+202E><U+2800>\n  │ Allow?',
  );
});
