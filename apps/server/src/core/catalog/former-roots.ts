import { expandPath, followLinks, type Host, unique } from '@bindery/engine';
import type { Project } from '@bindery/schema';
import { basename, dirname, join } from 'node:path';
import { earlierRootsOfProject } from '../../db/changed-entries';
import type { App } from '../app';

/** The real path that a folder had, though it may be gone or a link by now. */
function formerRealPath(host: Host, path: string): string {
  const parent = dirname(path);
  return parent === path ? path : join(host.realpath(parent) ?? formerRealPath(host, parent), basename(path));
}

/** The folders that a project has had, as far as the history goes back, and that are no longer there. */
export function formerRootsOfMovedProject({ db, host }: Pick<App, 'db' | 'host'>, { id, root }: Project): string[] {
  const roots = [root, ...earlierRootsOfProject(db, id)].map((one) => expandPath(one, host.home, '/'));
  return unique(roots.map((path) => formerRealPath(host, path))).filter(
    (path) => !host.stat(path) || followLinks(host, path) !== path,
  );
}
