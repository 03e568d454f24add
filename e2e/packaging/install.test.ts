import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeScratchFolder } from '../../apps/server/src/cli/demo/scratch-home';
import { pathInBinderyPackage } from '../../apps/server/src/system/package';
import { createHome, storyManifest } from '../../apps/server/test/home';
import { bindery, serve } from '../command';

const scratch = makeScratchFolder('bindery-install-');
const source = join(scratch, 'source');
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|prefix|global_prefix))/.test(name),
);
const env = { ...Object.fromEntries(inherited), npm_config_better_sqlite3_local_prebuilds: scratch };
const sh = (command, args, cwd = scratch) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // Offers the SQLite that is already compiled as a local prebuilt binary, which saves a compile for each install.
  const sqlite = realpathSync(pathInBinderyPackage('node_modules/better-sqlite3'));
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  sh('tar', ['-czf', name, '-C', sqlite, 'build/Release/better_sqlite3.node']);

  // A repository of the working tree as it is, committed or not.
  const files = sh(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    pathInBinderyPackage(''),
  ).split('\0');
  for (const file of files.filter((one) => one && existsSync(pathInBinderyPackage(one)))) {
    mkdirSync(dirname(join(source, file)), { recursive: true });
    cpSync(pathInBinderyPackage(file), join(source, file));
  }
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'All'],
  ])
    sh('git', args, source);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function tarball() {
  sh('npm', ['pack', '--pack-destination', scratch], pathInBinderyPackage(''));
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

test.each([
  ['the tarball', tarball],
  ['a git URL', () => `git+file://${source}`],
])('installed globally from %s, it explains, launches and serves its dashboard', async (name, spec) => {
  const prefix = join(scratch, name.replaceAll(' ', '-'));
  sh('npm', ['install', '--global', '--prefix', prefix, spec()]);
  const cli = join(prefix, 'bin/bindery');
  const home = await createHome();

  await bindery(home, ['apply', '-'], { cli, input: storyManifest });
  expect((await bindery(home, ['explain', '--content'], { cli })).stdout).toContain('staging is server-a');
  const demo = await serve(home, ['--demo'], { cli });
  expect((await demo.launch({ profile: 'coder' })).status).toBe('succeeded');
  expect(await demo.get(/src="([^"]+\.js)"/.exec(await demo.get('/explain'))[1])).toContain('Provenance graph');
});
