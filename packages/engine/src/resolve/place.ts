import type { Reason, ViewProject } from '@bindery/schema';
import { join, relative } from 'node:path';
import type { Catalog, Declared } from '../catalog/catalog';
import { findCheckout } from '../files/git';
import { ancestors, expandPath, followLinks, isInside } from '../files/paths';
import type { Host } from '../host';

export const PROJECT_FILE = '.bindery.yaml';

export function rootOf(host: Host, { entry }: Declared<'projects'>): string {
  const root = expandPath(entry.root, host.home, '/');
  return followLinks(host, root);
}

/** The innermost project that holds `folder`, which must be a real path. A git worktree belongs to its repository's project. */
export function placeOf(catalog: Catalog, host: Host, folder: string, reason: Reason, only?: string): ViewProject {
  const checkout = findCheckout(host, folder);
  const inWorktree = checkout && checkout.main !== checkout.root;
  const holders = catalog
    .all('projects')
    .filter(({ entry }) => only === undefined || entry.id === only)
    .map((project) => {
      const root = rootOf(host, project);
      const here =
        inWorktree && isInside(root, checkout.main) && !isInside(root, checkout.root)
          ? join(checkout.root, relative(checkout.main, root))
          : root;
      return { id: project.entry.id, root: here, exact: here === root };
    })
    .filter(({ root }) => isInside(folder, root))
    .sort((a, b) => b.root.length - a.root.length || Number(b.exact) - Number(a.exact));
  const [project] = holders;
  // An unregistered folder is rooted at its nearest project file, or else at its repository.
  const described = () =>
    ancestors(folder).find((one) => isInside(one, checkout?.root ?? '/') && host.stat(join(one, PROJECT_FILE)));
  return {
    id: project?.id ?? null,
    root: project?.root ?? described() ?? checkout?.root ?? folder,
    cwd: folder,
    reason,
  };
}
