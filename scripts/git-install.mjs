import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localInstallEnv } from './install.mjs';
import { root, run } from './steps.mjs';

/** To install from a git URL, npm builds in a clone that it then deletes. */
export const isNpmsOwnClone = () => /_cacache\/tmp\/git-clone/.test(root);

/**
 * Under `npm install -g`, npm has by now replaced the install folder with a link to its clone,
 * and would exit 0 with that link dangling. This puts back a real folder that holds the dependencies.
 */
export function repairGlobalInstall() {
  const { name, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const folder = join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules', name);
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(folder) !== realpathSync(root))
    return;
  rmSync(folder);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies }));
  // npm runs their install scripts itself afterwards.
  run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-package-lock', '--silent'], localInstallEnv());
}
