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

/** Where git keeps a checkout's index, and where it keeps what all worktrees share. */
export function gitFoldersOf(host: Host, root: string): { own: string; common: string } {
  const pointer = readText(host, join(root, '.git'));
  const named = typeof pointer === 'string' ? /^gitdir: *(.+)/.exec(pointer)?.[1] : undefined;
  const own = resolve(root, named?.trim() ?? '.git');
  const common = named === undefined ? undefined : readText(host, join(own, 'commondir'));
  return { own, common: typeof common === 'string' ? resolve(own, common.trim()) : own };
}

/** Undefined outside git, and on a detached HEAD. */
export function branchOf(host: Host, folder: string): string | undefined {
  const checkout = findCheckout(host, folder);
  const head = checkout && readText(host, join(gitFoldersOf(host, checkout.root).own, 'HEAD'));
  // A repository that keeps its references in a reftable has ".invalid" here.
  return typeof head === 'string' ? /^ref: refs\/heads\/([^.].*)/.exec(head)?.[1] : undefined;
}

function mainCheckout(host: Host, root: string): string | undefined {
  const { own: worktreeDir, common } = gitFoldersOf(host, root);
  // A submodule shares nothing.
  if (common === worktreeDir) return undefined;
  const backLink = readText(host, join(worktreeDir, 'gitdir'));
  // The link back stops a folder from posing as another repository's worktree.
  if (typeof backLink !== 'string') return undefined;
  if (host.realpath(dirname(resolve(worktreeDir, backLink.trim()))) !== host.realpath(root)) return undefined;
  const commonDir = host.realpath(common);
  return commonDir && basename(commonDir) === '.git' ? dirname(commonDir) : commonDir;
}
