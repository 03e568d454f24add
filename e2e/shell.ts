import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bindery, onPath } from './command';
import { textOf } from './real';

const SHELLS = {
  bash: { flags: ['--norc'], activate: 'eval "$(bindery activate bash)"' },
  zsh: { flags: ['--no-rcs'], activate: 'eval "$(bindery activate zsh)"' },
  fish: { flags: ['--no-config'], activate: 'bindery activate fish | source' },
};

/** Starts a script in a real shell, in the story's project. It is activated first, unless `bare` is set. */
export function startShell(home, script, { shell = 'bash', bare = false, cwd = home.shop, env = {} } = {}) {
  const { flags, activate } = SHELLS[shell];
  const options = { cwd, env: { ...home.machine.env, PATH: onPath(home), ...env } };
  const child = spawn(shell, [...flags, '-c', bare ? script : `${activate}\n${script}`], options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([code, signal]) => ({ code, signal, ...output })) };
}

/** The longest request since the last call: a harness may also ask for a title. */
export const takeMainRequest = (home) =>
  home.requests
    .splice(0)
    .map(textOf)
    .sort((a, b) => b.length - a.length)[0] ?? '';

/** Runs a script to its end, and adds what the model got. */
export async function inShell(home, script, options = {}) {
  const { child, ended } = startShell(home, script, options);
  child.stdin.end();
  return { ...(await ended), sent: takeMainRequest(home) };
}

export const countOf = (text, part) => text.split(part).length - 1;

export const recordsOf = async (home) =>
  JSON.parse((await bindery(home, ['launches', '--all', '--json'])).stdout).items;
