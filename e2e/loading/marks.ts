// Hooks and servers run side by side, in no fixed order, so they leave marks that are compared as sets.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

export const hookMarksIn = (text) => [...new Set(text.match(/HOOK_\d+X/g))].sort();

/** Runs the tree's marking hooks as explain says that the harness does, and gives what the model should get. */
export const hookOutputs = (found, cwd) =>
  found
    .filter(({ hook }) => hook && hookMarksIn(JSON.stringify(hook)).length)
    .map(({ hook: { command, args, env, input, contextOf } }) => {
      const options = { cwd, shell: !args, env: { PATH: '/usr/bin:/bin', ...env }, input: JSON.stringify(input) };
      return contextOf(String(spawnSync(command, args ?? [], options).stdout));
    });

/** A marking server is `touch {ROOT}/NAME.started`. */
export const markingServers = (found) =>
  found
    .filter(({ kind, status, summary }) => kind === 'mcp' && status === 'loaded' && summary.startsWith('touch'))
    .map(({ name }) => `${name}.started`)
    .sort();

export const startedServers = (root) =>
  readdirSync(root)
    .filter((name) => name.endsWith('.started'))
    .sort();
