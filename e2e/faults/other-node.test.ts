import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createHome } from '../../apps/server/test/home';
import { bindery, CLI, mustRun, withStory } from '../command';

const WRONG_NODE = /another version of Node\.js[^]*install it again/;

/** What each release of better-sqlite3 does when a database is opened under the wrong Node, or without its compiled part. */
test.each([
  ['13.2.0', "process.kill(process.pid, 'SIGSEGV')", WRONG_NODE],
  ['12.11.1', "throw Object.assign(new Error('NODE_MODULE_VERSION'), { code: 'ERR_DLOPEN_FAILED' })", WRONG_NODE],
  ['12.11.1', "throw new Error('Could not locate the bindings file. Tried:')", /not compiled[^]*--allow-scripts/],
])(
  'with SQLite %s that cannot load (case %#), commands say to reinstall and a shim starts its harness',
  async (version, end, message) => {
    const home = await withStory(await createHome());
    home.write('install/node_modules/better-sqlite3/package.json', { version });
    home.write('install/node_modules/better-sqlite3/index.js', `module.exports = function () { ${end} };`);
    cpSync(join(CLI, '..'), home.path('install/dist'), {
      recursive: true,
      filter: (path) => !/dist\/web|\.cache/.test(path),
    });
    for (const name of ['package.json', 'drizzle']) symlinkSync(join(CLI, '../..', name), home.path(`install/${name}`));
    const node20 = home.write('node20.cjs', "Object.defineProperty(process.versions, 'napi', { value: '9' });");
    const options = { cli: home.path('install/dist/cli.js'), env: { NODE_OPTIONS: `--require ${node20}` } };
    const advice = expect.stringMatching(message);

    // A kept answer is checked against the store before anything else.
    await mustRun(home, ['explain', 'coder']);
    for (const args of [['explain', 'coder'], ['doctor']]) {
      const { code, stdout, stderr } = await bindery(home, args, options);
      expect([code, stdout + stderr]).toEqual([1, advice]);
    }
    const harness = home.write('../fake/claude', '#!/bin/sh\necho STARTED\n', 0o755);
    expect(await bindery(home, ['__shim', 'claude', harness, '-p', 'hi'], options)).toEqual({
      code: 0,
      stdout: 'STARTED\n',
      stderr: advice,
    });
  },
);
