import type { HistoryEntryRow } from '../../../db/changed-entries';
import type { EntryFields } from './fields';

/** One entry of a write. Null means that it does not exist. */
export type EntryBeforeAndAfter = Pick<HistoryEntryRow, 'key' | 'before' | 'after'>;

/** Something that a feature stores, and that adds entries to the catalog. Its keys in the history start with `kind:`. */
export interface FeatureUndoHandler<Context> {
  readonly kind: string;
  /** The catalog keys that would go if this were removed. */
  readonly declares: (app: Context, value: EntryFields) => readonly string[];
  /** Stores `before` in place of `after`, or throws. It runs under the write lock. */
  readonly restore: (app: Context, written: EntryBeforeAndAfter, dryRun: boolean) => void;
}
