import type { Declared } from '@bindery/engine';
import { type Listed, listOfKind, splitKey } from '@bindery/schema';
import { type HistoryEntryRow, entriesOfChange } from '../../../db/changed-entries';
import type { HistoryChangeRow } from '../../../db/history';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { storedEntryAsDeclaration } from '../cache';
import type { ProjectFileKeys } from '../references';
import { createdFileUndoHandler } from './created-file';
import { findReferencesToMissingEntries, findReferencesToRemovedEntries } from './dangling';
import { throwIfUndoIsBlocked, type UndoObstacle, laterWritesNotUndone } from './obstacles';
import { entryAfterUndo, laterWritesOverwrittenByUndo } from './revert';
import type { FeatureUndoHandler } from './written';

export interface UndoPlan {
  readonly change: HistoryChangeRow;
  readonly restore: Declared[];
  readonly remove: Declared[];
  readonly ofFeatures: { readonly feature: FeatureUndoHandler<App>; readonly entry: HistoryEntryRow }[];
}

/** What undoing a change would write now. Refuses if that overwrites a later change. */
export function planCatalogUndo(app: App, change: HistoryChangeRow): UndoPlan {
  if (change.undoneBy !== null)
    throw new UserError('conflict', {
      code: 'already-undone',
      message: `Change ${change.id} has been undone already, by change ${change.undoneBy}.`,
      fix: `To bring it back, undo that one: bindery undo ${change.undoneBy}`,
    });
  const stored = new Map(app.catalog.stored.map((declared) => [declared.key, declared]));
  const plan: UndoPlan = { change, restore: [], remove: [], ofFeatures: [] };

  const planEntry = (entry: HistoryEntryRow): UndoObstacle[] => {
    const later = laterWritesNotUndone(app, change.id, entry.key);
    const clashes = laterWritesOverwrittenByUndo(entry, later);
    if (clashes.length) return clashes;
    const { kind } = splitKey(entry.key);
    const list = listOfKind(kind);
    if (!list) {
      const feature = [createdFileUndoHandler, ...app.hooks.map(({ recorded }) => recorded)].find(
        (one) => one?.kind === kind,
      );
      if (!feature) throw new Error(`No feature records a ${kind}.`);
      plan.ofFeatures.push({ feature, entry });
      return [];
    }
    const current = stored.get(entry.key);
    const outcome = entryAfterUndo(list, entry, current?.entry ?? null, later);
    if ('effect' in outcome) return [outcome];
    if (outcome.value) plan.restore.push(storedEntryAsDeclaration({ list, entry: outcome.value } as Listed));
    else if (current) plan.remove.push(current);
    return [];
  };
  throwIfUndoIsBlocked(app, change.id, entriesOfChange(app.db, change.id).flatMap(planEntry));
  return plan;
}

/** Refuses a plan that would leave a reference to nothing. */
export function throwIfUndoBreaksReferences(
  app: App,
  { change, restore, remove, ofFeatures }: UndoPlan,
  shared: ProjectFileKeys,
): void {
  const replaced = new Set([...restore, ...remove].map(({ key }) => key));
  const next = app.catalog.preview([...app.catalog.stored.filter(({ key }) => !replaced.has(key)), ...restore]);
  const gone = [
    ...remove.map(({ key }) => key).filter((key) => !next.byKey.has(key)),
    ...ofFeatures.flatMap(({ feature, entry }) =>
      entry.after && !entry.before ? feature.declares(app, entry.after) : [],
    ),
  ];
  throwIfUndoIsBlocked(app, change.id, [
    ...findReferencesToRemovedEntries(app, change.id, next, gone),
    ...findReferencesToMissingEntries(app, change.id, next, restore, shared),
  ]);
}
