// The commands that change the user's files and the catalog.
import Sqlite from 'better-sqlite3';
import { renameSync } from 'node:fs';
import { writeDailySessions } from '../../apps/server/test/transcripts';
import { mustRun } from '../command';
import { step } from './kill-at-write';
import { foundByNextLaunch } from './next-command';

export const MEMORY = '.config/bindery/vault/memory';

export const note = (home, path, text, fields = '') =>
  home.write(`${MEMORY}/${path}.md`, `---\n${fields}\n---\n${text}\n`);

export const EDITING_STORIES = {
  'the vault': [
    step('memory promote tabs --to core', { given: (home) => note(home, 'user/hot/tabs', 'Use tabs.') }),
    step('memory forget tabs', { isReallyKilled: true }),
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
    step('init --yes', { isReallyKilled: true }),
    step('undo'),
    step('sync cursor --yes', { isReallyKilled: true }),
    step('sync --restore --yes'),
    step('unbind staging'),
    step('bundle export coder ../out --id shared'),
    step('bundle add ../out', { given: (home) => home.write('out/USER.md', 'I like short answers.\n') }),
    step('allow ../out --yes', { given: (home) => home.write('out/mcp.json', '{"mcpServers":{"a":{"command":"a"}}}') }),
    step('bundle remove shared'),
    step('import --yes', {
      // It reads a temporary copy of Agent-Box's database.
      find: foundByNextLaunch,
      given(home) {
        home.write('.ssh/config', 'Host web\n  HostName web.invalid\n');
        home.write(
          '.agent-box/agent-box.db',
          new Sqlite().exec('CREATE TABLE profiles (name, agent_type)').serialize(),
        );
      },
    }),
    step('hook install claude --yes', { given: (home) => home.write('.claude/settings.json', '{}\n') }),
    step('hook remove claude --yes'),
    step('activate bash'),
    step('trim coder --yes', {
      given(home) {
        home.write('.claude/skills/idle/SKILL.md', '---\nname: idle\ndescription: Does idle\n---\n');
        writeDailySessions(home, 21, ['idle']);
      },
    }),
    step('backup ../copy.db', { leaves: /^home\/\.bindery-staged/ }),
    step('prune --older-than 0s --yes'),
    step('relink shop', {
      // It moves the state of sync first and the project last, so that running it again finishes it.
      leaves: /^state\/sync\//,
      async given(home) {
        await mustRun(home, ['sync', 'cursor', '--yes']);
        renameSync(home.shop, home.path('moved'));
        home.shop = home.path('moved');
      },
    }),
  ],
};
