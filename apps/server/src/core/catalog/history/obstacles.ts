// What stands in the way of an undo, and how the user is told.
import { unique } from '@bindery/engine';
import { describeDoor, plural } from '@bindery/schema';
import { type HistoryEntryRow, entryWritesAfterChange } from '../../../db/changed-entries';
import { historyChangeById } from '../../../db/history';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';

export interface UndoObstacle {
  /** Completes "Undoing it would …". */
  readonly effect: string;
  /** The later change that is the cause, where the history has one. */
  readonly change?: number;
  /** For an obstacle that no change caused. */
  readonly fix?: string;
}

const NAMED_CHANGES = 5;
const LISTED_CHANGES = 100;

/** The writes to an entry after a change, newest first. A write and the undo that took it back cancel out. */
export function laterWritesNotUndone({ db }: Pick<App, 'db'>, change: number, key: string): HistoryEntryRow[] {
  const byEdit = new Map<number, { newest: HistoryEntryRow; count: number }>();
  for (const { entry, edit } of entryWritesAfterChange(db, change, key)) {
    const { newest, count } = byEdit.get(edit) ?? { newest: entry, count: 0 };
    byEdit.set(edit, { newest, count: count + 1 });
  }
  return [...byEdit.values()].filter(({ count }) => count % 2 === 1).map(({ newest }) => newest);
}

function othersInTheWay(ids: readonly number[]): string {
  if (!ids.length) return '';
  const more = ids.length > NAMED_CHANGES ? ` and ${plural(ids.length - NAMED_CHANGES, 'other')}` : '';
  return ` Also in the way: ${ids.length > 1 ? 'changes' : 'change'} ${ids.slice(0, NAMED_CHANGES).join(', ')}${more}.`;
}

/** Describes the newest obstacle, since later changes have to be undone newest first. */
export function throwIfUndoIsBlocked(app: Pick<App, 'db'>, id: number, obstacles: readonly UndoObstacle[]): void {
  const sorted = [...obstacles].sort((a, b) => (b.change ?? 0) - (a.change ?? 0));
  const [first] = sorted;
  if (!first) return;
  const blockedBy = unique(sorted.flatMap(({ change }) => change ?? []));
  const cause = first.change === undefined ? undefined : historyChangeById(app.db, first.change);
  const blame = cause ? `, because of the later change ${cause.id} (${describeDoor(cause)})` : '';
  throw new UserError(
    'conflict',
    {
      code: 'undo-conflict',
      message: `Undoing change ${id} would ${first.effect}${blame}.${othersInTheWay(blockedBy.slice(1))} Nothing was changed.`,
      fix: cause
        ? `Undo that one first with "bindery undo ${cause.id}", or edit the entry yourself.`
        : (first.fix ?? `Edit the entry yourself: "bindery history ${id}" has its values.`),
    },
    { blockedBy: blockedBy.slice(0, LISTED_CHANGES) },
  );
}
