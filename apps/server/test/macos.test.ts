// macOS is simulated: Bindery is told that it runs there, and so asks ps instead of /proc.
import childProcess, { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { runChildProcess } from '../src/system/child';
import { processIdentityOf, isProcessAlive } from '../src/system/process-table';
import { endProcessTree } from '../src/system/process-tree';
import { runInTerminal } from '../src/system/terminal-child';
import { sseEvents } from './client';
import { createHome, storyManifest } from './home';
import { treeOf } from './sync-world';
import { createWorld, serveInProcess } from './world';

const { platform } = process;
const { spawnSync } = childProcess;
const sandbox = { refusesPs: false };
const REFUSED = { status: null, stdout: null, error: Object.assign(new Error('EPERM'), { code: 'EPERM' }) };

// Not vi.mock, which misses the modules that an earlier file has loaded.
function simulate(system, run) {
  Object.defineProperty(process, 'platform', { value: system });
  Object.assign(childProcess, { spawnSync: run });
  syncBuiltinESMExports();
  sandbox.refusesPs = false;
}
beforeEach(() =>
  simulate('darwin', (path, ...rest) => (sandbox.refusesPs && path === '/bin/ps' ? REFUSED : spawnSync(path, ...rest))),
);
afterEach(() => simulate(platform, spawnSync));

const IDLE = 'setInterval(() => {}, 1000)';
function idle(...args) {
  const child = spawn(process.execPath, ['-e', IDLE, ...args], { env: {} });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

describe('with ps', () => {
  test('an orphan in a group of its own ends with its launch, and a process that only names the launch stays', async () => {
    const launch = `test-${process.pid}`;
    const stranger = idle(`BINDERY_LAUNCH=${launch}`);
    const middle = `const orphan = child_process.spawn(process.execPath, ['-e', '${IDLE}'], { detached: true, stdio: 'ignore' });
      console.log(orphan.pid); orphan.unref();`;
    const stop = new AbortController();
    let orphan;
    await runChildProcess({
      path: process.execPath,
      args: [
        '-e',
        `console.log(+child_process.execFileSync(process.execPath, ['-e', process.argv[1]])); ${IDLE}`,
        middle,
      ],
      cwd: '/',
      env: { BINDERY_LAUNCH: launch },
      signal: stop.signal,
      onLine(line) {
        orphan = processIdentityOf(Number(line));
        stop.abort();
      },
    });
    expect([orphan, isProcessAlive(orphan)]).toEqual([expect.any(String), false]);
    expect(processIdentityOf(stranger.pid)).toBeDefined();
  });

  test('a process that was noted in a sandbox is told from a later one with its pid', async () => {
    const child = idle();
    sandbox.refusesPs = true;
    const identity = processIdentityOf(child.pid);
    sandbox.refusesPs = false;
    expect([isProcessAlive(identity), isProcessAlive(identity.replace(/\d+$/, '1000'))]).toEqual([true, false]);
  });
});

describe('in a sandbox that refuses ps', () => {
  beforeEach(() => void (sandbox.refusesPs = true));

  test('a launch succeeds, and a stubborn one is cancelled with its group', async () => {
    const world = await createWorld();
    expect(await world.launch({ profile: 'coder' })).toMatchObject({ status: 'succeeded' });
    const { id } = await world.ok('POST', '/v1/launches', { profile: 'coder', prompt: 'stubborn' });
    for await (const { type } of sseEvents(await world.raw('GET', `/v1/launches/${id}/events`)))
      if (type === 'run.message') break;
    const [leader, inGroup, detached] = JSON.parse(readFileSync(world.path('pids'), 'utf8'));
    process.kill(detached, 'SIGKILL');
    expect(await world.ok('POST', `/v1/launches/${id}/cancel`)).toMatchObject({ status: 'cancelled' });
    simulate(platform, spawnSync);
    await expect.poll(() => [leader, inGroup].filter(processIdentityOf)).toEqual([]);
  });

  test('a program on the terminal can be ended', async () => {
    const stop = new AbortController();
    const program = { path: process.execPath, args: ['-e', IDLE], cwd: '/', env: {} };
    const exit = await runInTerminal({ ...program, signal: stop.signal, onStart: () => stop.abort() });
    expect(exit.signal).toBe('SIGTERM');
  });

  test('a recorded pid is alive until it is gone, and is never killed on trust', async () => {
    const child = idle();
    const identity = processIdentityOf(child.pid);
    await endProcessTree(identity, 'launch');
    expect([isProcessAlive(identity), isProcessAlive('')]).toEqual([true, false]);
    child.kill('SIGKILL');
    expect([await once(child, 'exit'), isProcessAlive(identity)]).toEqual([[null, 'SIGKILL'], false]);
  });
});

test('a home behind a link, like /var and /tmp, is explained, launched, synced and restored', async () => {
  const real = await createHome();
  const linked = join(real.root, 'var');
  symlinkSync(real.root, linked);
  const [home, stateDir] = [join(linked, 'home'), join(linked, 'state')];
  const env = { ...real.machine.env, HOME: home, BINDERY_HOME: stateDir, CLINE_DIR: join(linked, 'cline') };
  const world = await serveInProcess({ machine: { ...real.machine, home, env }, stateDir });
  await world.ok('POST', '/v1/apply', storyManifest);
  const cwd = join(home, 'projects/shop');
  for (const folder of [cwd, real.shop]) expect((await world.explain(`cwd=${folder}`)).project.id).toBe('shop');

  const before = treeOf(real.home);
  await world.ok('POST', '/v1/sync', { cwd, hosts: ['cursor', 'cline', 'openclaw'], write: true });
  expect(readFileSync(join(cwd, '.cursor/rules/bindery.mdc'), 'utf8')).not.toContain(real.root);
  expect(await world.ok('POST', '/v1/sync', { cwd: real.shop })).toMatchObject({ current: true });
  await world.ok('POST', '/v1/sync', { cwd: real.shop, restore: true, write: true });
  expect(treeOf(real.home)).toEqual(before);
  expect(await world.launch({ profile: 'coder', cwd })).toMatchObject({ status: 'succeeded' });
});
