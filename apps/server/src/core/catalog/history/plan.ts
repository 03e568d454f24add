import type { Declared } from '@bindery/engine';
import { type Listed, listOfKind, splitKey } from '@bindery/schema';
import { type ChangedEntry, entriesOfChange } from '../../../db/changed-entries';
import type { ChangeRow } from '../../../db/history';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { asStored } from '../cache';
import type { SharedKeys } from '../references';
import { missing, stillUsed } from './dangling';
import { type Obstacle, stopAtObstacles, writesInEffect } from './obstacles';
import { overwritten, reverted } from './revert';
import type { RecordedKind } from './written';

export interface UndoPlan {
  readonly change: ChangeRow;
  readonly restore: Declared[];
  readonly remove: Declared[];
  readonly ofModules: { readonly feature: RecordedKind<App>; readonly entry: ChangedEntry }[];
}

/** What undoing a change would write now. Refuses if that overwrites a later change. */
export function planUndo(app: App, change: ChangeRow): UndoPlan {
  if (change.undoneBy !== null)
    throw new UserError('conflict', {
      code: 'already-undone',
      message: `Change ${change.id} has been undone already, by change ${change.undoneBy}.`,
      fix: `To bring it back, undo that one: bindery undo ${change.undoneBy}`,
    });
  const stored = new Map(app.catalog.stored.map((declared) => [declared.key, declared]));
  const plan: UndoPlan = { change, restore: [], remove: [], ofModules: [] };

  const planEntry = (entry: ChangedEntry): Obstacle[] => {
    const later = writesInEffect(app, change.id, entry.key);
    const clashes = overwritten(entry, later);
    if (clashes.length) return clashes;
    const { kind } = splitKey(entry.key);
    const list = listOfKind(kind);
    if (!list) {
      const feature = app.hooks.find(({ recorded }) => recorded?.kind === kind)?.recorded;
      if (!feature) throw new Error(`No feature records a ${kind}.`);
      plan.ofModules.push({ feature, entry });
      return [];
    }
    const current = stored.get(entry.key);
    const outcome = reverted(list, entry, current?.entry ?? null, later);
    if ('effect' in outcome) return [outcome];
    if (outcome.value) plan.restore.push(asStored({ list, entry: outcome.value } as Listed));
    else if (current) plan.remove.push(current);
    return [];
  };
  stopAtObstacles(app, change.id, entriesOfChange(app.db, change.id).flatMap(planEntry));
  return plan;
}

/** Refuses a plan that would leave a reference to nothing. */
export function checkReferences(app: App, { change, restore, remove, ofModules }: UndoPlan, shared: SharedKeys): void {
  const replaced = new Set([...restore, ...remove].map(({ key }) => key));
  const next = app.catalog.preview([...app.catalog.stored.filter(({ key }) => !replaced.has(key)), ...restore]);
  const gone = [
    ...remove.map(({ key }) => key).filter((key) => !next.byKey.has(key)),
    ...ofModules.flatMap(({ feature, entry }) =>
      entry.after && !entry.before ? feature.declares(app, entry.after) : [],
    ),
  ];
  stopAtObstacles(app, change.id, [
    ...stillUsed(app, change.id, next, gone),
    ...missing(app, change.id, next, restore, shared),
  ]);
}
