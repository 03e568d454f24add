// The references that an undo would break, each traced to the later change that it depends on.
import { type Catalog, type Declared, referencesOf } from '@bindery/engine';
import type { Listed } from '@bindery/schema';
import type { App } from '../../app';
import { isDeclaredInStore } from '../cache';
import { type ProjectFileKeys, findReferrersByKey } from '../references';
import type { EntryFields } from './fields';
import { type UndoObstacle, laterWritesNotUndone } from './obstacles';

const refersTo = ({ list }: Listed, entry: EntryFields | null, key: string) =>
  entry !== null && referencesOf({ list, entry } as Listed).some((reference) => reference.key === key);

/** Entries and overlays in `next` that use one of the keys which the undo of `change` removes. */
export function findReferencesToRemovedEntries(
  app: Pick<App, 'db' | 'machine'>,
  change: number,
  next: Catalog,
  gone: readonly string[],
): UndoObstacle[] {
  const users = gone.length ? findReferrersByKey(app, next) : undefined;
  const going = new Set(gone);
  return gone.flatMap((key) =>
    [...(users?.get(key) ?? [])]
      .filter((user) => !going.has(user))
      .map((user) => {
        const declared = next.byKey.get(user);
        const cause =
          declared &&
          laterWritesNotUndone(app, change, user).find(
            ({ before, after }) => refersTo(declared, after, key) && !refersTo(declared, before, key),
          );
        const where = declared && !isDeclaredInStore(declared) ? ` in ${declared.origin.source}` : '';
        return {
          change: cause?.change,
          effect: `remove ${key}, which ${user} uses`,
          fix: declared ? `Remove it from ${user}${where} first.` : `Delete ${user} first, or let it expire.`,
        };
      }),
  );
}

/** References in the restored entries to keys that `next` lacks. */
export function findReferencesToMissingEntries(
  app: Pick<App, 'catalog' | 'db'>,
  change: number,
  next: Catalog,
  restored: readonly Declared[],
  shared: ProjectFileKeys,
): UndoObstacle[] {
  return restored.flatMap((declared) =>
    referencesOf(declared)
      .filter(({ key }) => !next.byKey.has(key))
      .filter(({ key }) => !(declared.list === 'projects' && shared.get(declared.entry.id)?.has(key)))
      // A key that exists now is one that this undo removes, which `findReferencesToRemovedEntries` reports.
      .filter(({ key }) => !app.catalog.current.byKey.has(key))
      .map(({ key }) => ({
        change: laterWritesNotUndone(app, change, key).find(({ after }) => !after)?.change,
        effect: `leave ${declared.key} referring to ${key}, which is gone`,
        fix: `Declare ${key} again first.`,
      })),
  );
}
