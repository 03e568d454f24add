import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freshness, root, run, runAside, say, succeeds } from './steps.mjs';

export function localInstallEnv() {
  // Under `npm install -g` these would send the dependencies elsewhere.
  const {
    npm_config_global: _global,
    npm_config_prefix: _prefix,
    npm_config_location: _location,
    ...env
  } = process.env;
  // With Node's own headers at hand, compiling SQLite downloads nothing.
  const nodeDir = dirname(dirname(process.execPath));
  return existsSync(join(nodeDir, 'include/node/node.h')) ? { ...env, npm_config_nodedir: nodeDir } : env;
}

/** Half the time that -O3 takes. Flags of the user's own win. */
const QUICK_COMPILE = { CFLAGS: '-O1', CXXFLAGS: '-O1' };

function pnpm(runner, ...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return runner('npx', ['--yes', packageManager, '--reporter=append-only', '--loglevel=warn', ...args], {
    ...QUICK_COMPILE,
    ...localInstallEnv(),
    CI: 'true',
  });
}

/**
 * The packages are there when this returns, and SQLite is compiled once its promise resolves.
 * `product` leaves out the real harnesses and the browser driver, which only the end-to-end tests need.
 */
export async function install(scope, { throwaway = false } = {}) {
  const stamp = (name) =>
    freshness(`node_modules/.installed-${name}`, ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], process.versions.modules);
  if (stamp('all').current || stamp(scope).current) return;
  say('Installing dependencies. The first time, SQLite may have to be compiled, which takes about a minute.');
  const filter = scope === 'all' ? [] : ['--filter', '!@bindery/e2e'];
  pnpm(run, 'install', '--frozen-lockfile', '--ignore-scripts', ...filter);
  // A clone that is only built and packed needs no SQLite of its own.
  if (throwaway) return;
  await pnpm(runAside, 'rebuild', '--recursive', '--pending', ...filter);
  // A build for one Node version does not load in another.
  if (!succeeds(process.execPath, '-e', "new (require('better-sqlite3'))(':memory:')"))
    pnpm(run, 'rebuild', 'better-sqlite3');
  stamp(scope).record();
}
