import { join } from 'node:path';
import { root, run, say, succeeds, tool } from './steps.mjs';

const isRoot = process.getuid?.() === 0;
const onPath = (name) => succeeds('sh', '-c', `command -v ${name}`);

function installWithApt(name) {
  if (!isRoot || !onPath('apt-get')) return false;
  say(`Installing ${name}.`);
  // A machine that has just started may be busy with its own updates.
  succeeds('apt-get', 'update');
  return succeeds('apt-get', '-o', 'DPkg::Lock::Timeout=120', 'install', '--yes', '--no-install-recommends', name);
}

function ensureChromium() {
  if (['chromium', 'chromium-browser', 'google-chrome'].some(onPath) || installWithApt('chromium')) return;
  run(join(root, 'e2e/node_modules/.bin/playwright'), ['install', 'chromium']);
}

/** The shims are tested in each shell that `bindery activate` supports. */
function ensureShells() {
  for (const shell of ['zsh', 'fish'])
    if (!onPath(shell) && !installWithApt(shell)) say(`Install ${shell}, or the tests that need it will fail.`);
}

/** The prefix that gives a command no network but loopback, and ends whatever it leaves running. */
export function loopbackOnly() {
  const namespaces = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const prefix = [
    'unshare',
    ...(isRoot ? [] : ['--map-root-user']),
    ...namespaces,
    'sh',
    '-c',
    'ip link set lo up && "$@"',
    'sh',
  ];
  if (process.platform === 'linux' && !onPath('ip')) installWithApt('iproute2');
  if (!onPath('ps')) installWithApt('procps');
  if (succeeds(...prefix, 'true')) return prefix;
  say('This system gives no network namespace, so only their settings keep the harnesses on loopback.');
  return [];
}

function vitest(args) {
  const [command, ...rest] = [...loopbackOnly(), tool('vitest'), 'run', ...args];
  run(command, rest);
}

const OWN_CONFIGS = { bench: 'bench/vitest.config.mjs', screenshots: 'e2e/screenshots/vitest.config.mjs' };

export function testProject(name, args) {
  if (name !== 'quick') ensureChromium();
  if (name === 'e2e') ensureShells();
  vitest([...(name in OWN_CONFIGS ? ['--config', OWN_CONFIGS[name]] : ['--project', `${name}*`]), ...args]);
}

export function checkCode() {
  run('npm', ['run', '--silent', 'lint']);
  run('npm', ['run', '--silent', 'typecheck']);
}

export function testEverything() {
  ensureChromium();
  ensureShells();
  vitest(['--project', 'quick*', '--project', 'e2e']);
  // These install from the registry, and run no harness.
  run(tool('vitest'), ['run', '--project', 'packaging']);
}
