import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const root = dirname(import.meta.dirname);

export const say = (message) => console.error(`bindery: ${message}`);

export function fail(message) {
  say(message);
  process.exit(1);
}

export function run(command, args, env = process.env) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit' });
  if (error) fail(`${command} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** As `run`, while this process goes on. */
export async function runAside(command, args, env) {
  const [status] = await once(spawn(command, args, { cwd: root, env, stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exit(status ?? 1);
}

export const succeeds = (command, ...args) => spawnSync(command, args, { cwd: root, stdio: 'ignore' }).status === 0;

export const tool = (name) => join(root, 'node_modules/.bin', name);

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== 'node_modules' && !name.endsWith('.test.ts'));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** Remembers, in the file `stamp`, the content of `inputs` when a step last succeeded. */
export function freshness(stamp, inputs, extra = '') {
  const hash = createHash('sha256').update(extra);
  for (const file of inputs.flatMap((input) => filesIn(join(root, input))))
    hash.update(file).update(readFileSync(file));
  const [path, digest] = [join(root, stamp), hash.digest('hex')];
  return {
    current: existsSync(path) && readFileSync(path, 'utf8') === digest,
    record() {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, digest);
    },
  };
}
