import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide, waitingRequests } from '../apps/server/test/asking';
import { createHome } from '../apps/server/test/home';
import { isProcessAlive, processIdentityOf } from '../apps/server/src/system/process-table';
import { mustRun, serve, start, withStory } from './command';
import { openTerminal } from './terminal';

const SLOW = { timeout: 30_000 };

async function firstWaiting(server) {
  await expect.poll(() => waitingRequests(server), SLOW).toHaveLength(1);
  return (await waitingRequests(server))[0];
}

test('run -p asks in its terminal though its input is a pipe, and takes no answer that was typed ahead', async () => {
  const home = await withStory(await createHome());
  const server = await serve(home);
  const terminal = await openTerminal(home);
  terminal.type(`echo '[["first"],["second"]]' | bindery run coder -p '' --permissions ask\ry\r`);
  await terminal.shows(/│ first[^]*Allow\?/);
  await decide(server, await firstWaiting(server), 'allow');
  await terminal.shows(/allowed\.[^]*│ second[^]*Allow\?/);
  const answerUntilTaken = () => (terminal.type('n not now\r'), terminal.screen());
  await expect.poll(answerUntilTaken, { ...SLOW, interval: 1000 }).toMatch(/denied: Bash second/);
  expect(terminal.screen()).toMatch(/^allow\nThe user denied this call: not now$/m);

  expect(await mustRun(home, ['launches'])).toContain('succeeded, 1 denied');
  const [{ id }] = (await server.get('/v1/launches')).items;
  expect(await mustRun(home, ['launches', id])).toMatch(/allowed +Bash +first\s+denied +Bash +second +not now/);
}, 120_000);

test('without a terminal it says where to decide, and an interrupt denies', async () => {
  const home = await withStory(await createHome());
  const { child, output, ended } = start(home, ['run', 'coder', '-p', '[["make"]]', '--permissions', 'ask']);
  child.stdin.end();
  await expect.poll(() => output.stderr, SLOW).toMatch(/Bash waits for permission.*POST .v1.permissions.\w{12}/);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining('denied: Bash make') });
}, 60_000);

test('a killed server leaves no harness waiting, and its request counts as denied', async () => {
  const home = await withStory(await createHome());
  const server = await serve(home);
  await server.ok('POST', '/v1/launches', {
    profile: 'coder',
    project: 'shop',
    prompt: '[["make"]]',
    permissions: 'ask',
  });
  const request = await firstWaiting(server);
  const harness = processIdentityOf(JSON.parse(readFileSync(home.path('pids'), 'utf8'))[0]);
  expect(isProcessAlive(harness)).toBe(true);
  server.child.kill('SIGKILL');
  await expect.poll(() => isProcessAlive(harness), SLOW).toBe(false);

  const next = await serve(home);
  expect((await next.call('POST', `/v1/permissions/${request.id}`, { decision: 'allow' })).status).toBe(409);
  expect(await next.get(`/v1/launches/${request.launch}`)).toMatchObject({
    status: 'lost',
    denials: [{ subject: 'make' }],
    decisions: [{ decision: 'deny', by: 'launch-end' }],
  });
}, 60_000);
