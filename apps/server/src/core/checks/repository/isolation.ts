// A check must give one answer on every machine, so it compiles its Views without anything of the user's.
import { gitFoldersOf, followLinks, type Host, isInside } from '@bindery/engine';
import type { Database } from '../../../db/open';
import type { Machine } from '../../../system/machine';
import { type App, createApp } from '../../app';

const NO_CACHE = { BINDERY_CACHE: '0' };
const NO_HOME = '/nonexistent';

/** A link that leads out of `folders` is broken, as it would be in another clone. */
function hostLimitedTo(host: Host, folders: readonly string[]): Host {
  const isVisible = (path: string) => {
    const real = host.realpath(path) ?? path;
    return folders.some((folder) => isInside(real, folder));
  };
  return {
    ...host,
    stat: (path) => (isVisible(path) ? host.stat(path) : undefined),
    list: (path) => (isVisible(path) ? host.list(path) : []),
    realpath: (path) => (isVisible(path) ? host.realpath(path) : undefined),
    read: (path, ...limits) =>
      isVisible(path) ? host.read(path, ...limits) : { problem: 'missing', detail: 'does not exist' },
    readStart: (path, length) => (isVisible(path) ? host.readStart?.(path, length) : undefined),
  };
}

/** Sees this machine's files and variables, but no catalog file, bundle or vault. */
export const appWithoutCatalog = (machine: Machine, emptyStore: Database): App =>
  createApp({ ...machine, env: { ...machine.env, ...NO_CACHE } }, [], emptyStore);

/** Sees no variable, and no file but those of the repository and of git's records of it. */
export function appForRepositoryAlone({ machine, host, db }: App, hooks: App['hooks'], root: string): App {
  const { own, common } = gitFoldersOf(host, root);
  const folders = [root, own, common].map((folder) => followLinks(host, folder));
  return createApp({ ...machine, home: NO_HOME, env: NO_CACHE }, hooks, db, {
    wrapHost: (whole) => hostLimitedTo(whole, folders),
  });
}
