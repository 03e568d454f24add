import { dirname, join } from 'node:path';
import { readConfig } from '../files/config';
import { ancestors } from '../files/paths';
import { asString, asTable, dig } from '../files/values';
import type { Host } from '../host';
import { readTable, shellWord, singleLine, type TaskReader } from './reader';

const MANAGER_FILES = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['.yarnrc.yml', 'yarn'],
] as const;

function managerNamedIn(host: Host, folder: string): string | undefined {
  const { values } = readConfig(host, join(folder, 'package.json'), 'json');
  const [engine] = [dig(values, 'devEngines', 'packageManager')].flat();
  const declared = asString(values.packageManager) ?? asString(dig(engine, 'name')) ?? '';
  return (
    /^(npm|pnpm|yarn|bun)(@|$)/.exec(declared)?.[1] ??
    MANAGER_FILES.find(([name]) => host.stat(join(folder, name)))?.[1]
  );
}

/** The nearest folder that names a manager decides. A stray lockfile above the checkout, or at home, does not. */
function managerOf(host: Host, start: string): string {
  for (const folder of ancestors(start)) {
    if (folder === host.home && folder !== start) break;
    const manager = managerNamedIn(host, folder);
    if (manager) return manager;
    if (host.stat(join(folder, '.git'))) break;
  }
  return 'npm';
}

export const packageScripts: TaskReader = (host, path) => {
  const scripts = asTable(readTable(host, path, 'json').scripts);
  const folder = dirname(path);
  const manager = managerOf(host, folder);
  // `bun test` is Bun's own test runner, not the script.
  const verb = (name: string) => (['test', 'start'].includes(name) && manager !== 'bun' ? '' : 'run ');
  return Object.entries(scripts)
    .filter(([, body]) => typeof body === 'string')
    .map(([name, body]) => ({
      name,
      folder,
      summary: `${manager} ${verb(name)}${shellWord(name)}`,
      body: scripts[`pre${name}`] || scripts[`post${name}`] ? undefined : singleLine(body),
      // JSON has no comments, so people write them as scripts.
      unlisted: /^(\/\/|#|$)/.test(name),
    }));
};
