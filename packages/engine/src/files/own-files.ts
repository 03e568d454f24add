import { join, relative } from 'node:path';
import type { Host } from '../host';
import { findCheckout } from './git';
import { trackedPaths } from './git-index';
import { followLinks, isInside } from './paths';

/**
 * The files that came with someone else's folder, as opposed to those that its user keeps there, such as `.env`.
 * In git they are the tracked ones. Outside git they are those that are not hidden. The index is read on first use.
 */
export class OwnFiles {
  readonly root: string;
  private readonly checkout: string | undefined;
  private readonly indexes = new Map<string, Set<string>>();
  private tracksRoot: boolean | undefined;

  constructor(
    private readonly host: Host,
    root: string,
  ) {
    this.root = followLinks(host, root);
    this.checkout = findCheckout(host, this.root)?.root;
  }

  /** A folder of which git tracks nothing is outside git, even below a home that is a repository. */
  get isInGit(): boolean {
    const { checkout, root } = this;
    return (this.tracksRoot ??= checkout !== undefined && (checkout === root || this.tracks(checkout, root, true)));
  }

  /** Judged by where its links lead. A folder counts if git tracks anything in it. */
  has(path: string, isFolder = false): boolean {
    const real = followLinks(this.host, path);
    if (this.checkout && this.isInGit)
      return isInside(real, this.checkout) && this.tracks(this.checkout, real, isFolder);
    return isInside(real, this.root) && !/(^|\/)\./.test(relative(this.root, real));
  }

  private tracks(checkout: string, path: string, isFolder: boolean): boolean {
    const tracked = this.indexes.get(checkout) ?? trackedPaths(this.host, checkout);
    this.indexes.set(checkout, tracked);
    const name = relative(checkout, path).normalize();
    if (!name || tracked.has(name)) return true;
    if (isFolder) for (const other of tracked) if (other.startsWith(`${name}/`)) return true;
    // A tracked name on the way is a submodule, which has an index of its own.
    const parts = name.split('/');
    const depth = parts.findIndex((_, index) => tracked.has(parts.slice(0, index + 1).join('/')));
    return depth >= 0 && this.tracks(join(checkout, ...parts.slice(0, depth + 1)), path, isFolder);
  }
}
