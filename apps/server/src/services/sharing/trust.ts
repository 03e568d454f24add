import { approvalHash, type SensitiveField } from '@bindery/engine';
import { isApproved } from '../../db/checkouts';
import type { App } from '../app';

/** What someone else's files ask for, and whether the user has allowed it. */
export interface Trust {
  readonly path: string;
  /** The folder under which an approval is kept: the same for all of a repository's worktrees. */
  readonly root: string;
  readonly hash: string;
  readonly fields: readonly (SensitiveField & { readonly line: number | undefined })[];
  readonly approved: boolean;
}

export function trustOf({ db }: App, asking: Pick<Trust, 'path' | 'root' | 'fields'>): Trust {
  const hash = approvalHash(asking.fields);
  return { ...asking, hash, approved: !asking.fields.length || isApproved(db, asking.root, hash) };
}
