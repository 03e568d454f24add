// A kill leaves the disk as it is at that moment. So one run of a command, which saves the disk at each write, stands
// for a kill at each of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { start } from '../command';
import { foundByAnyCommand } from './next-command';
import { restoreSnapshot, takeSnapshot } from './snapshot.cjs';

const PRELOAD = `--require "${join(import.meta.dirname, 'kill-at-write.cjs')}"`;

/** `talk` is for a command that serves: it makes its requests, and then stops it. */
async function run(home, args, { input = '', talk = ({ child }) => child.stdin.end(input), env = {} }, preloadEnv) {
  const watching = preloadEnv && { NODE_OPTIONS: PRELOAD, KILL_BELOW: home.root, ...preloadEnv };
  const started = start(home, args, { env: { ...env, ...watching } });
  const talking = Promise.resolve(talk(started));
  // A command that is killed cannot answer.
  await Promise.race([started.ended, preloadEnv?.KILL_AT_WRITE ? talking.catch(() => undefined) : talking]);
  return started.ended;
}

export async function runKilledAt(home, args, write, options = {}) {
  const { code } = await run(home, args, options, { KILL_AT_WRITE: write });
  if (code !== null) throw new Error(`bindery ${args.join(' ')} ended with ${code} before write ${write}.`);
}

/** Each state that the command passes through. With `isReallyKilled`, also what SIGKILL leaves half way. */
async function statesOf(home, args, { isReallyKilled = false, ...options }) {
  const first = takeSnapshot(home.root);
  const file = join(home.scratch, 'states');
  const { code, stdout, stderr } = await run(home, args, options, { KILL_STATES: file });
  if (code !== 0) throw new Error(`bindery ${args.join(' ')} ended with ${code}: ${stdout}${stderr}`);
  const last = takeSnapshot(home.root);
  const kills = deserialize(readFileSync(file)).map((snapshot, index) => ({ at: `write ${index + 1}`, snapshot }));
  if (isReallyKilled) {
    const write = Math.ceil(kills.length / 2);
    restoreSnapshot(home.root, first);
    await runKilledAt(home, args, write, options);
    kills.push({ at: `write ${write}, by SIGKILL`, snapshot: takeSnapshot(home.root) });
  }
  return { first, kills, last };
}

const differences = (a, b) => Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);

/**
 * Kills a command at each of its writes in turn, and returns what went wrong. It leaves the home as an unkilled run does.
 * `find` looks at the home as the next command does. `leaves` matches what a kill may leave until the command is run again.
 */
export async function faultsOfKilling(home, args, { find = foundByAnyCommand, leaves = /^$/, ...options } = {}) {
  const foundIn = (snapshot) => (restoreSnapshot(home.root, snapshot), find(home));
  const { first, kills, last } = await statesOf(home, args, options);
  const [after, before] = [await foundIn(last), await foundIn(first)];
  const faults = kills.length ? [] : ['It wrote nothing.'];
  // Most kills leave the very same, so one run again stands for them all. The unkilled run was the first.
  const tried = new Set([JSON.stringify(before)]);
  for (const { at, snapshot } of kills) {
    const found = await foundIn(snapshot);
    const [changed, unfinished] = [before, after].map(({ whole }) => differences(found.whole, whole));
    if (!changed.every((name) => leaves.test(name))) {
      if (!unfinished.every((name) => leaves.test(name) && !(name in after.whole)))
        faults.push(`Killed at ${at}: ${changed} changed, and ${unfinished} did not finish`);
    } else if (!tried.has(JSON.stringify(found))) {
      tried.add(JSON.stringify(found));
      restoreSnapshot(home.root, snapshot);
      const { code, stderr } = await run(home, args, options);
      const again = await find(home);
      const stray = Object.keys(again.rest).filter((name) => /^state\/((?!drafts).*staged|unfinished\/)/.test(name));
      const wrong = [...(code === 0 ? [] : [stderr]), ...differences(again.whole, after.whole), ...stray];
      faults.push(...wrong.map((name) => `Killed at ${at} and run again: ${name}`));
    }
  }
  restoreSnapshot(home.root, last);
  return faults;
}

/**
 * A step of a story, whose words are split at spaces. `given` prepares the home, and returns what stands for the word ID.
 * The rest are options of `faultsOfKilling`.
 */
export const step = (line, options = {}) => ({ args: line.split(' '), ...options });
