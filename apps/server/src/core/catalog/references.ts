import {
  type Catalog,
  type Declared,
  describeUnknown,
  expandPath,
  inheritanceChain,
  referencesOf,
  referencesOfOverlay,
} from '@bindery/engine';
import { type Fault, keyOf, type Listed } from '@bindery/schema';
import { storedOverlays } from '../../db/overlays';
import type { ParsedInputWithLines } from '../../sources/document';
import type { ManifestEntryWithPath } from '../../sources/manifest';
import { faultWithDocumentLine } from '../../sources/validate';
import { UserError } from '../../system/user-error';
import type { App } from '../app';

/** By project: the keys that its own .bindery.yaml declares, which it may refer to. */
export type ProjectFileKeys = ReadonlyMap<string, ReadonlySet<string>>;

/** Who refers to each key: catalog entries, and overlays that have not expired. */
export function findReferrersByKey(app: Pick<App, 'db' | 'machine'>, catalog: Catalog): Map<string, Set<string>> {
  const users = new Map<string, Set<string>>();
  const add = (user: string, keys: readonly { key: string }[]) => {
    for (const { key } of keys) users.set(key, (users.get(key) ?? new Set<string>()).add(user));
  };
  for (const declared of catalog.byKey.values()) add(declared.key, referencesOf(declared));
  for (const overlay of storedOverlays(app.db))
    if (new Date(overlay.expiresAt) > app.machine.now())
      add(`overlay:${overlay.id}`, [{ key: keyOf('projects', overlay.project) }, ...referencesOfOverlay(overlay)]);
  return users;
}

export function findBrokenReferences(
  next: Catalog,
  document: ParsedInputWithLines,
  placed: ManifestEntryWithPath,
  shared: ProjectFileKeys | undefined,
): Fault[] {
  const declared = next.byKey.get(keyOf(placed.list, placed.entry.id));
  const rival = next.rivals.get(declared?.key ?? '')?.find(({ clashes }) => clashes);
  if (rival)
    return [
      faultWithDocumentLine(document, [...placed.at, 'id'], {
        code: 'read-only',
        message: `${declared?.key} is declared in ${rival.origin.source}.`,
        fix: 'Edit it there.',
      }),
    ];
  const unknown = referencesOf(placed)
    .filter(
      ({ key }) => !next.byKey.has(key) && !(placed.list === 'projects' && shared?.get(placed.entry.id)?.has(key)),
    )
    .map(({ key, path }) =>
      faultWithDocumentLine(document, [...placed.at, ...path], {
        code: 'reference-unknown',
        ...describeUnknown(next, key),
      }),
    );
  const profile = placed.list === 'profiles' ? next.get('profiles', placed.entry.id) : undefined;
  const cycles = (profile ? inheritanceChain(next, profile).diagnostics : []).filter(
    ({ code }) => code === 'profile-cycle',
  );
  return [
    ...unknown,
    ...cycles.map(({ code, message, fix }) =>
      faultWithDocumentLine(document, [...placed.at, 'extends'], { code, message, fix }),
    ),
  ];
}

export function throwIfRemovedEntriesInUse(
  app: Pick<App, 'db' | 'machine'>,
  next: Catalog,
  removed: readonly Declared[],
): void {
  const users = removed.length ? findReferrersByKey(app, next) : undefined;
  for (const { key } of removed) {
    const usedBy = next.byKey.has(key) ? [] : [...(users?.get(key) ?? [])];
    if (usedBy.length)
      throw new UserError(
        'conflict',
        { code: 'in-use', message: `${key} is used by ${usedBy.join(', ')}.`, fix: 'Remove it from those first.' },
        { usedBy },
      );
  }
}

export function keysDeclaredByProjectFiles(
  { live, host }: Pick<App, 'host' | 'live'>,
  saved: readonly Listed[],
): ProjectFileKeys {
  const shared = new Map<string, Set<string>>();
  for (const { list, entry } of saved) {
    const file = list === 'projects' && live.repository(expandPath(entry.root, host.home, '/'));
    if (file && !Array.isArray(file)) shared.set(entry.id, new Set(file.declared.map(({ key }) => key)));
  }
  return shared;
}
