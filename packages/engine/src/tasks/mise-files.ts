import { dirname, join } from 'node:path';
import { ancestors, followLinks, isInside } from '../files/paths';
import type { Host } from '../host';
import { TaskFileError } from './reader';

/** Without `.toml`. Of two files that define a task, the earlier one wins. */
const CONFIG_NAMES = [
  '.mise',
  'mise',
  '.rtx',
  'mise/config',
  '.mise/config',
  '.config/mise',
  '.config/mise/mise',
  '.config/mise/config',
];
const MAX_FOLDERS = 500;
const FRAGMENTS = '.config/mise/conf.d';
export const SCRIPT_FOLDERS = ['mise-tasks', '.mise-tasks', '.mise/tasks', '.config/mise/tasks', 'mise/tasks'];

/** The configuration that mise reads in `folder`, the winning file first. `environments` are as in MISE_ENV. */
export function miseConfigsIn(host: Host, folder: string, environments = host.env.MISE_ENV ?? ''): string[] {
  const variants = environments.split(',').filter(Boolean).reverse();
  const suffixes = [...variants.flatMap((name) => [`.${name}.local`, `.${name}`]), '.local', ''];
  const fragments = host.list(join(folder, FRAGMENTS)).filter((name) => /^[^.].*\.toml$/.test(name));
  return [
    ...suffixes.flatMap((suffix) => CONFIG_NAMES.map((name) => join(folder, `${name}${suffix}.toml`))),
    ...fragments.sort().map((name) => join(folder, FRAGMENTS, name)),
  ].filter((path) => host.stat(path));
}

const visibleIn = (host: Host, folder: string) =>
  host
    .list(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name));

function isScript(host: Host, path: string): boolean {
  const stat = host.stat(path);
  return stat?.kind === 'file' && stat.executable;
}

/** The executable files below `top`, each of which is a task. */
export function scriptsBelow(host: Host, top: string): string[] {
  let folders = 0;
  function visit(path: string, parents: readonly string[]): string[] {
    if (host.stat(path)?.kind !== 'directory') return isScript(host, path) ? [path] : [];
    const real = followLinks(host, path);
    if (parents.includes(real)) return [];
    if (++folders > MAX_FOLDERS)
      throw new TaskFileError({ path: top }, `holds more than ${MAX_FOLDERS} folders`, 'keep only tasks there');
    return visibleIn(host, path).flatMap((child) => visit(child, [...parents, real]));
  }
  return visit(top, []);
}

export const isMiseScript = (path: string): boolean => SCRIPT_FOLDERS.some((name) => path.includes(`/${name}/`));

/** The files to which a fact may refer. A shared one comes before a personal one, which other checkouts lack. */
export function miseFilesIn(host: Host, folder: string): string[] {
  const configs = miseConfigsIn(host, folder, '');
  const isLocal = (path: string) => Number(path.endsWith('.local.toml'));
  if (configs.length) return configs.sort((a, b) => isLocal(a) - isLocal(b));
  // With no configuration to name, each top-level task is referred to by its script.
  return SCRIPT_FOLDERS.flatMap((name) => visibleIn(host, join(folder, name)))
    .flatMap((path) => [path, join(path, '_default')])
    .filter((path) => isScript(host, path));
}

/** The folder whose tasks `path` holds, and the environment that its name asks for. Undefined if mise ignores it. */
export function miseProjectOf(host: Host, path: string): { folder: string; environment?: string } | undefined {
  const environment = /(?:mise|config)\.(?!local\.)([^./]+)(?:\.local)?\.toml$/.exec(path)?.[1];
  // Outermost first: .config/mise.toml belongs to the project, not to .config.
  const folders = ancestors(dirname(path));
  const folder = path.endsWith('.toml')
    ? folders.slice(0, 4).findLast((one) => miseConfigsIn(host, one, environment ?? '').includes(path))
    : folders.findLast((one) => SCRIPT_FOLDERS.some((name) => isInside(path, join(one, name))));
  return folder === undefined ? undefined : { folder, environment };
}
