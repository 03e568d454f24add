// Each story's steps are killed at every write in turn, and the next step starts from where an unkilled run ends.
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCommanderProgram } from '../../apps/server/src/cli/program';
import { writeDailySessions } from '../../apps/server/test/transcripts';
import { mustRun } from '../command';
import { faultsOfKilling, runKilledAt, smallHome } from './kill-at-write';

const MEMORY = '.config/bindery/vault/memory';
const MANIFEST = `version: 1
resources: [{id: box}]
projects: [{id: shop, root: ~/shop, facts: {test: pytest}}, {id: billing, root: ~/billing}]
profiles: [{id: coder, harness: claude}]`;

const note = (home, path, text, fields = '') => home.write(`${MEMORY}/${path}.md`, `---\n${fields}\n---\n${text}\n`);

/** `given` prepares the home, and the rest are options of `faultsOfKilling`. Words are split at spaces. */
const step = (line, options = {}) => ({ args: line.split(' '), ...options });

const STORIES = {
  'the vault': [
    step('memory promote tabs --to core', { given: (home) => note(home, 'user/hot/tabs', 'Use tabs.') }),
    step('memory forget tabs'),
    step('memory restore tabs'),
    step('memory add Spaces --supersedes tabs'),
    step('memory maintain'),
    step('memory promote ship --to knowledge --yes', {
      given: (home) => note(home, 'project/shop/hot/ship', 'Ship on Fridays.'),
    }),
    step('memory forget ship'),
    step('memory reflect', {
      given: (home) => ['a', 'b'].forEach((id) => note(home, `user/hot/${id}`, 'Prefer small commits.')),
    }),
    step('memory ingest ../log.md --scope user', { given: (home) => home.write('log.md', '- Tests are slow\n') }),
    step('persona add soul Brief'),
    step('task add Refunds -c Works --id refunds'),
    step('task edit refunds --goal Returns'),
    step('task checkpoint refunds Begun'),
    step('task handoff refunds Yours'),
    step('task evidence refunds 1 Seen'),
    step('task complete refunds'),
    step('task remove refunds'),
    step('task restore refunds'),
  ],
  'the catalog and the set-up': [
    step('apply ../more.yaml', {
      given: (home) => home.write('more.yaml', 'version: 1\nresources: [{id: a}, {id: b}]'),
    }),
    step('bind staging box'),
    step('set resource:a purpose=Tests'),
    step('edit resource:a', {
      given: (home) => home.write('bin/editor', '#!/bin/sh\necho "{id: a, tags: [new]}" >"$1"\n', 0o755),
      env: { EDITOR: 'editor' },
    }),
    step('rm resource:b'),
    step('verify box'),
    step('use coder'),
    step('map billing invoices'),
    step('init --yes'),
    step('undo'),
    step('sync cursor --yes'),
    step('sync --restore --yes'),
    step('unbind staging'),
    step('bundle export coder ../out --id shared'),
    step('bundle add ../out', { given: (home) => home.write('out/USER.md', 'I like short answers.\n') }),
    step('allow ../out --yes', { given: (home) => home.write('out/mcp.json', '{"mcpServers":{"a":{"command":"a"}}}') }),
    step('bundle remove shared'),
    step('import --yes', { given: (home) => home.write('.ssh/config', 'Host web\n  HostName web.invalid\n') }),
    step('hook install claude --yes', { given: (home) => home.write('.claude/settings.json', '{}\n') }),
    step('hook remove claude --yes'),
    step('activate bash'),
    step('trim coder --yes', {
      given(home) {
        home.write('.claude/skills/idle/SKILL.md', '---\nname: idle\ndescription: Does idle\n---\n');
        writeDailySessions(home, 21, ['idle']);
      },
    }),
    step('backup ../copy.db', { leaves: /^\.bindery-staged-/ }),
    step('prune --older-than 0s --yes'),
    step('relink shop', {
      // It moves the state of sync first and the project last, so that running it again finishes it.
      leaves: /^sync\//,
      async given(home) {
        await mustRun(home, ['sync', 'cursor', '--yes']);
        renameSync(home.shop, home.path('moved'));
        home.shop = home.path('moved');
      },
    }),
  ],
};

async function homeWithCatalog(onTestFinished) {
  const home = smallHome(onTestFinished);
  mkdirSync(home.path('billing'));
  await mustRun(home, ['apply', '-'], { input: MANIFEST });
  return home;
}

test.concurrent.for(Object.keys(STORIES))(
  'a command on %s that is killed at any write has changed all or nothing, and can be run again',
  { timeout: 600_000 },
  async (story, { expect, onTestFinished }) => {
    const home = await homeWithCatalog(onTestFinished);
    for (const { args, given, ...options } of STORIES[story]) {
      await given?.(home);
      expect.soft(await faultsOfKilling(home, args, options), args.join(' ')).toEqual([]);
    }
  },
);

test.concurrent('the command that undoes a change can be killed too', async ({ expect, onTestFinished }) => {
  const home = await homeWithCatalog(onTestFinished);
  note(home, 'user/hot/tabs', 'Use tabs.');
  await runKilledAt(home, ['memory', 'forget', 'tabs'], 7);
  expect(existsSync(home.path(`${MEMORY}/user/archive/tabs.md`))).toBe(true);
  expect(await faultsOfKilling(home, ['memory', 'list'])).toEqual([]);
  expect(readdirSync(home.path(`${MEMORY}/user`), { recursive: true })).toEqual(['hot', 'hot/tabs.md']);
});

const NOT_KILLED_HERE = {
  'change nothing, or only an index or a record that is made again': `launches, explain, why, diff, check, doctor,
    sessions, usage, export, ls, show, history, bundle check, bundle list, workspace list, base list, persona show,
    memory list, memory check, search, read, route, task list, task show, open, completion, schema, __complete`,
  'run other programs, and change files only through those or in a run folder': `run, probe, measure, base add,
    base refresh, base remove, workspace prune, workspace discard`,
  'serve the same changes as the commands above': 'serve, mcp',
};

test('every command is killed here, or is listed with the reason why not', () => {
  const namesOf = (command) =>
    command.commands.flatMap((one) =>
      one.commands.length ? namesOf(one).map((name) => `${one.name()} ${name}`) : one.name(),
    );
  const lines = Object.values(STORIES).flatMap((steps) => steps.map(({ args }) => `${args.join(' ')} `));
  const others = namesOf(createCommanderProgram()).filter((name) => !lines.some((line) => line.startsWith(`${name} `)));
  expect(others.sort()).toEqual(Object.values(NOT_KILLED_HERE).join().split(/,\s*/).sort());
});
