import { expect, test } from 'vitest';
import { createWorld } from '../apps/server/test/world';
import { openTerminal } from './terminal';

const SHELLS = {
  bash: ['bash --norc', 'eval "$(bindery completion bash)"'],
  zsh: ['zsh -f', 'autoload -U compinit; compinit -uD; eval "$(bindery completion zsh)"'],
  fish: ['fish --no-config', 'set fish_autosuggestion_enabled 0; bindery completion fish | source'],
};

test.each(Object.keys(SHELLS))('%s completes kinds, keys and fields', async (shell) => {
  const world = await createWorld();
  await world.ok('PUT', `/v1/resources/${encodeURIComponent('mé nas')}`, { purpose: 'Holds the films' });
  const terminal = await openTerminal(world);
  const [start, load] = SHELLS[shell];
  terminal.type(`exec ${start}\r`);
  terminal.type(`${load}; printf 'load%s\\n' ed\r`);
  await terminal.shows(/loaded/);
  for (const [keys, answer] of [
    ['bindery ls instr\t', /instruction:conventions +~/],
    ['bindery show resource:m\t', /purpose: Holds the films/],
    ['bindery set tool:g\tmc\tcw\t/tmp --unset mcp.ar\t', /Updated tool:github/],
  ]) {
    terminal.type(`${keys}\r`);
    await terminal.shows(answer);
  }
  const { mcp } = await world.ok('GET', '/v1/tools/github');
  expect([mcp.cwd, mcp.args]).toEqual(['/tmp', undefined]);
});
