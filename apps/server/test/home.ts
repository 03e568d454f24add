import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import {
  pointHarnessesAtModelUrl,
  writeExampleHome,
  makeScratchFolder,
  EXAMPLE_MANIFEST_PATH,
} from '../src/cli/demo/scratch-home';
import { startStandInModel } from '../src/system/stand-in-model';

/** The story's dates are fixed, so the clock is too. */
const STORY_TIME = '2026-12-25T12:00:00.000Z';
export const GITHUB_TOKEN = 'CANARY-github-7f3a9c';
// Put together here, so that no scanner takes this file for a leak.
export const knownToken = (body = 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx') => ['ghp', body].join('_');
export const storyManifest = readFileSync(EXAMPLE_MANIFEST_PATH, 'utf8');

const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
const FAKE_HARNESS = join(import.meta.dirname, 'fake-harness.cjs');

/** Every file below `folder`, by relative path. */
export function snapshot(folder, skip = /^$/) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files
    .map((file) => join(file.parentPath, file.name).slice(folder.length + 1))
    .filter((path) => !skip.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

/**
 * The story's home in a scratch folder, with a stand-in model and an environment built from nothing.
 * `bin` is where its harnesses are. Without it they are a fake, which is for faults only.
 */
export async function createHome({ bin = undefined, env = {} } = {}) {
  const root = makeScratchFolder('bindery-test-');
  const home = join(root, 'home');
  const shop = writeExampleHome(home, SYSTEM_PATH);
  const requests = [];
  const script = [];
  const model = await startStandInModel((request) => {
    requests.push(request);
    const turn = script.shift() ?? { text: 'MOCK_OK' };
    return typeof turn === 'function' ? turn(request) : turn;
  });
  onTestFinished(async () => {
    await model.close();
    // A harness that has just been hung up on may still be writing.
    await vi.waitFor(() => rmSync(root, { recursive: true, force: true }), { timeout: 20_000, interval: 250 });
  });

  const path = (relative) => join(home, relative);
  function write(relative, content, mode = 0o644) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    writeFileSync(
      path(relative),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    chmodSync(path(relative), mode);
    return path(relative);
  }
  function link(relative, target) {
    mkdirSync(dirname(path(relative)), { recursive: true });
    symlinkSync(path(target), path(relative));
  }
  if (!bin)
    for (const name of ['claude', 'codex', 'opencode']) write(`../fake/${name}`, readFileSync(FAKE_HARNESS), 0o755);

  const clock = { now: new Date(STORY_TIME), advance: (ms) => (clock.now = new Date(clock.now.getTime() + ms)) };
  const stateDir = join(root, 'state');
  const aimed = pointHarnessesAtModelUrl(model.url, home, `${bin ?? join(root, 'fake')}:${SYSTEM_PATH}`);
  const machine = {
    home,
    cwd: root,
    now: () => clock.now,
    env: { ...aimed, BINDERY_HOME: stateDir, GITHUB_TOKEN, ...env },
  };
  const prepend = (relative, text) => write(relative, text + readFileSync(path(relative), 'utf8'));
  const append = (relative, text) => write(relative, readFileSync(path(relative), 'utf8') + text);
  return { root, home, shop, stateDir, machine, clock, model, requests, script, path, write, link, prepend, append };
}

export const gitIn = ({ machine }, folder, ...args) =>
  execFileSync('git', ['-C', folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], {
    env: machine.env,
    encoding: 'utf8',
    stdio: 'pipe',
  });

export function commitAll(home) {
  gitIn(home, home.shop, 'add', '.');
  gitIn(home, home.shop, 'commit', '--allow-empty', '-m', 'All');
}
