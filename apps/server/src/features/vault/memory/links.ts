import { followLinks, isInside, OwnFiles, type ReadFailure } from '@bindery/engine';
import { join, relative } from 'node:path';
import type { App } from '../../../core';
import { vaultPath } from '../files';
import type { MemoryFolder } from './folders';

export const FORBIDDEN_SYMLINK_MESSAGE: ReadFailure = {
  problem: 'unreadable',
  detail: "is a link to a file that is not the shared memory folder's own",
};

/**
 * Returns a test of whether a path may be read. Other people can write to the global scope and to a folder that is
 * linked into the vault, so a link there may lead only to that folder's own files.
 */
export function createSymlinkGuard(
  app: Pick<App, 'host' | 'machine'>,
  { scope, dir }: MemoryFolder,
): (path: string) => boolean {
  const { host } = app;
  const bounds = followLinks(host, dir);
  if (scope !== 'global' && isInside(bounds, followLinks(host, vaultPath(app, 'memory')))) return () => true;
  let own: OwnFiles | undefined;
  return (path) => {
    const real = host.realpath(path);
    if (real === undefined || real === join(bounds, relative(dir, path))) return true;
    return isInside(real, bounds) && (own ??= new OwnFiles(host, bounds)).has(real);
  };
}
