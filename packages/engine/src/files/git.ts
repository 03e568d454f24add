import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Host } from '../host';
import { ancestors } from './paths';
import { readText } from './text';

export interface Checkout {
  readonly root: string;
  /** The main checkout, which differs from `root` in a linked worktree. */
  readonly main: string;
}

/** Read from the files that git keeps, so that git itself never runs. */
export function findCheckout(host: Host, folder: string): Checkout | undefined {
  const root = ancestors(folder).find((ancestor) => host.stat(join(ancestor, '.git')));
  return root === undefined ? undefined : { root, main: mainCheckout(host, root) ?? root };
}

/** Outside git, a folder is its own checkout. */
export const checkoutOf = (host: Host, folder: string): Checkout =>
  findCheckout(host, folder) ?? { root: folder, main: folder };

/** The same folder in the main checkout, which outlives a worktree. */
export function inMainCheckout(host: Host, folder: string): string {
  const { root, main } = checkoutOf(host, folder);
  return join(main, relative(root, folder));
}

function mainCheckout(host: Host, root: string): string | undefined {
  const pointer = readText(host, join(root, '.git'));
  const gitDir = typeof pointer === 'string' ? /^gitdir: *(.+)/.exec(pointer)?.[1] : undefined;
  if (gitDir === undefined) return undefined;
  const worktreeDir = resolve(root, gitDir.trim());
  const common = readText(host, join(worktreeDir, 'commondir'));
  const backLink = readText(host, join(worktreeDir, 'gitdir'));
  // A submodule has neither file. The link back stops a folder from posing as another repository's worktree.
  if (typeof common !== 'string' || typeof backLink !== 'string') return undefined;
  if (host.realpath(dirname(resolve(worktreeDir, backLink.trim()))) !== host.realpath(root)) return undefined;
  const commonDir = host.realpath(resolve(worktreeDir, common.trim()));
  return commonDir && basename(commonDir) === '.git' ? dirname(commonDir) : commonDir;
}
