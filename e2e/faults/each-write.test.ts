// Each story's steps are killed at every write in turn, and the next step starts from where an unkilled run ends.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCommanderProgram } from '../../apps/server/src/cli/program';
import { processIdentityOf } from '../../apps/server/src/system/process-table';
import { bindery } from '../command';
import { EDITING_STORIES, MEMORY, note } from './editing-stories';
import { faultsOfKilling, runKilledAt } from './kill-at-write';
import { LAUNCHING_STORIES, withHarness } from './launching-stories';
import { SERVING_STORIES } from './serving-stories';
import { smallHome } from './small-home';

const STORIES = { ...EDITING_STORIES, ...LAUNCHING_STORIES, ...SERVING_STORIES };

test.concurrent.for(Object.keys(STORIES))(
  'a command on %s that is killed at any write has changed all or nothing, and can be run again',
  { timeout: 600_000 },
  async (story, { expect, onTestFinished }) => {
    const home = await smallHome(onTestFinished);
    for (const { args: words, given, ...options } of STORIES[story]) {
      const id = await given?.(home);
      const args = words.map((word) => (word === 'ID' ? id : word));
      expect.soft(await faultsOfKilling(home, args, options), args.join(' ')).toEqual([]);
    }
  },
);

test.concurrent('the command that undoes a change can be killed too', async ({ expect, onTestFinished }) => {
  const home = await smallHome(onTestFinished);
  note(home, 'user/hot/tabs', 'Use tabs.');
  await runKilledAt(home, ['memory', 'forget', 'tabs'], 8);
  expect(existsSync(home.path(`${MEMORY}/user/archive/tabs.md`))).toBe(true);
  expect(await faultsOfKilling(home, ['memory', 'list'])).toEqual([]);
  expect(readdirSync(home.path(`${MEMORY}/user`), { recursive: true })).toEqual(['hot', 'hot/tabs.md']);
});

test.concurrent('a probe that is killed leaves no harness running', async ({ expect, onTestFinished }) => {
  const home = await smallHome(onTestFinished);
  await withHarness(home);
  expect((await bindery(home, ['probe', 'bare'], { env: { KILLS_BINDERY: '60' } })).code).toBe(null);
  const pid = Number(readFileSync(home.path('pid'), 'utf8'));
  await expect.poll(() => processIdentityOf(pid), { timeout: 30_000 }).toBeUndefined();
});

/** They change nothing, or only an index or a record that is made again. */
const NOT_KILLED_HERE = `explain, why, diff, check, doctor, sessions, usage, export, ls, show, history, bundle check,
  bundle list, workspace list, base list, persona show, memory list, memory check, search, read, route, task list,
  task show, open, completion, schema, __complete`;

test('every command is killed here, or is listed as one that changes nothing', () => {
  const namesOf = (command) =>
    command.commands.flatMap((one) =>
      one.commands.length ? namesOf(one).map((name) => `${one.name()} ${name}`) : one.name(),
    );
  const lines = Object.values(STORIES).flatMap((steps) => steps.map(({ args }) => `${args.join(' ')} `));
  const others = namesOf(createCommanderProgram()).filter((name) => !lines.some((line) => line.startsWith(`${name} `)));
  expect(others.sort()).toEqual(NOT_KILLED_HERE.split(/,\s*/).sort());
});
