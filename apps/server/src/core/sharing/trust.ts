import { approvalHash, type SensitiveField } from '@bindery/engine';
import { isApprovalStored } from '../../db/checkouts';
import type { Database } from '../../db/open';

type Field = SensitiveField & { readonly line: number | undefined };

/** What someone else's files ask for, and whether the user has allowed it. */
export interface ApprovalState {
  readonly path: string;
  /** The folder under which an approval is kept: the same for all of a repository's worktrees. */
  readonly root: string;
  readonly hash: string;
  readonly fields: readonly Field[];
  /** The fields that have no approval yet. */
  readonly pending: readonly Field[];
  readonly approved: boolean;
}

/** The fields that are approved together. Each group's hash is stored. */
export const groupFieldsForApproval = (fields: readonly Field[]): Field[][] =>
  [fields.filter(({ alone }) => !alone), ...fields.filter(({ alone }) => alone).map((field) => [field])].filter(
    (group) => group.length,
  );

export function approvalStateOf(
  { db }: { db: Database },
  asking: Pick<ApprovalState, 'path' | 'root' | 'fields'>,
): ApprovalState {
  const pending = groupFieldsForApproval(asking.fields)
    .filter((group) => !isApprovalStored(db, asking.root, approvalHash(group)))
    .flat();
  return { ...asking, hash: approvalHash(asking.fields), pending, approved: !pending.length };
}

/** A sentence to add to a request for approval, since someone who has only made a new file does not expect one. */
export function describePendingApproval(pending: readonly Field[]): string {
  const read = pending.find(({ alone }) => alone);
  return read ? ` ${read.field} (${String(read.value)}) ${read.why}.` : '';
}
