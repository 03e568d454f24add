import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { clientOf } from '../apps/server/test/client';
import { storyManifest } from '../apps/server/test/home';

export const CLI = join(import.meta.dirname, '../dist/cli.js');

export function start({ machine, shop }, args, { cwd = shop, env = {}, cli = CLI, through = [] } = {}) {
  const [program, ...words] = [...through, process.execPath, cli, ...args];
  const child = spawn(program, words, { cwd, env: { ...machine.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the built command in the story's project, to its end. */
export function bindery(home, args, { input = '', ...options } = {}) {
  const { child, ended } = start(home, args, options);
  child.stdin.end(input);
  return ended;
}

/** As `bindery`, for a step that has to succeed. Returns what it printed. */
export async function mustRun(home, args, options = {}) {
  const { code, stdout, stderr } = await bindery(home, args, options);
  if (code !== 0) throw new Error(`bindery ${args.join(' ')} ended with ${code}: ${stderr}`);
  return stdout;
}

/** Applies the story's manifest with the built command. */
export async function withStory(home) {
  await mustRun(home, ['apply', '-'], { input: storyManifest });
  return home;
}

/** Starts the built server on a free port. */
export async function serve(home, args = [], options = {}) {
  const { child, output, ended } = start(home, ['serve', '--port', '0', ...args], options);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const failed = ended.then(({ stderr }) => Promise.reject(new Error(`The server ended: ${stderr}`)));
  failed.catch(() => undefined);
  while (!output.stdout.includes('Token')) await Promise.race([once(child.stdout, 'data'), failed]);
  const [link, url] = /(http:\/\/localhost:\d+)\/#code=\S+/.exec(output.stdout);
  const tokenFile = /Token +(\S+)/.exec(output.stdout)[1];
  const token = readFileSync(tokenFile, 'utf8');
  return { child, output, ended, link, url, token, tokenFile, ...clientOf(url, token) };
}

/** Puts `bindery` where a shell finds it, and returns the PATH for that. */
export function onPath(home) {
  home.write('path/bindery', `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`, 0o755);
  return `${home.path('path')}:${home.machine.env.PATH}`;
}

/** A client that opens a stream, and takes nothing from it. */
export function neverReading({ url, token }, path) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  socket.pause().write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n\r\n`);
  onTestFinished(() => void socket.destroy());
}
