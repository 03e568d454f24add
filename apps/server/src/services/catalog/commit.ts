import {
  canonicalJson,
  type Catalog,
  type Declared,
  describeUnknown,
  expandPath,
  marksOf,
  inheritanceChain,
  referencesOf,
  referencesOfOverlay,
} from '@bindery/engine';
import { type Applied, type Fault, keyOf, type Listed, type Project } from '@bindery/schema';
import { saveMarks } from '../../db/checkouts';
import { deleteEntries, saveEntries } from '../../db/entries';
import { writeAtomically } from '../../db/open';
import { storedOverlays } from '../../db/overlays';
import { Refusal, refuseAny } from '../../refusal';
import type { InputDocument } from '../../sources/document';
import type { Placed } from '../../sources/manifest';
import { faultAt } from '../../sources/validate';
import type { App } from '../app';
import { asStored } from './cache';

export interface Change {
  readonly save: readonly Placed[];
  readonly remove: readonly Declared[];
}

export interface CommitOptions {
  readonly document: InputDocument;
  readonly requestId?: string;
  readonly dryRun?: boolean;
  /** The keys that a project's own .bindery.yaml declares, which that project may refer to. */
  readonly shared?: ReadonlyMap<string, ReadonlySet<string>>;
}

const NAMED_IN_EVENT = 100;

/** Who refers to each key: catalog entries, and overlays that have not expired. */
export function usersByKey(app: App, catalog: Catalog): Map<string, Set<string>> {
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

function referenceFaults(
  next: Catalog,
  document: InputDocument,
  placed: Placed,
  shared: CommitOptions['shared'],
): Fault[] {
  const declared = next.byKey.get(keyOf(placed.list, placed.entry.id));
  const rival = next.rivals.get(declared?.key ?? '')?.find(({ clashes }) => clashes);
  if (rival)
    return [
      faultAt(document, [...placed.at, 'id'], {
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
      faultAt(document, [...placed.at, ...path], { code: 'reference-unknown', ...describeUnknown(next, key) }),
    );
  const profile = placed.list === 'profiles' ? next.get('profiles', placed.entry.id) : undefined;
  const cycles = (profile ? inheritanceChain(next, profile).diagnostics : []).filter(
    ({ code }) => code === 'profile-cycle',
  );
  return [
    ...unknown,
    ...cycles.map(({ code, message, fix }) => faultAt(document, [...placed.at, 'extends'], { code, message, fix })),
  ];
}

function refuseInUse(app: App, next: Catalog, removed: readonly Declared[]): void {
  const users = removed.length ? usersByKey(app, next) : undefined;
  for (const { key } of removed) {
    const usedBy = next.byKey.has(key) ? [] : [...(users?.get(key) ?? [])];
    if (usedBy.length)
      throw new Refusal(
        409,
        { code: 'in-use', message: `${key} is used by ${usedBy.join(', ')}.`, fix: 'Remove it from those first.' },
        { usedBy },
      );
  }
}

/** Notes how to know a project's repository again after a move. */
export function rememberRepository({ db, host }: App, { id, root }: Project): void {
  const marks = marksOf(host, expandPath(root, host.home, '/'));
  if (marks.length) saveMarks(db, { project: id, marks });
}

/** For `CommitOptions.shared`. */
export async function sharedKeys({ live, host }: App, saved: readonly Listed[]): Promise<Map<string, Set<string>>> {
  const shared = new Map<string, Set<string>>();
  for (const { list, entry } of saved) {
    const file = list === 'projects' && (await live.repository(expandPath(entry.root, host.home, '/')));
    if (file && !Array.isArray(file)) shared.set(entry.id, new Set(file.declared.map(({ key }) => key)));
  }
  return shared;
}

/** Applies all of a change or none of it. `plan` runs under the write lock, so it may read the catalog and refuse. */
export function commit(
  app: App,
  plan: () => Change,
  { document, requestId, shared, dryRun = false }: CommitOptions,
): Applied {
  return writeAtomically(app.db, () => {
    const { save, remove } = plan();
    const stored = new Map(app.catalog.stored.map((declared) => [declared.key, declared]));
    const outcome: Applied = { dryRun, created: [], updated: [], unchanged: [], deleted: remove.map(({ key }) => key) };
    const changed = save.filter((placed) => {
      const declared = asStored(placed);
      const before = stored.get(declared.key);
      const same = before !== undefined && canonicalJson(before.entry) === canonicalJson(declared.entry);
      outcome[same ? 'unchanged' : before ? 'updated' : 'created'].push(declared.key);
      stored.set(declared.key, declared);
      return !same;
    });
    for (const { key } of remove) stored.delete(key);

    const next = app.catalog.preview([...stored.values()]);
    refuseAny(
      422,
      save.flatMap((placed) => referenceFaults(next, document, placed, shared)),
    );
    refuseInUse(app, next, remove);
    const keys = [...outcome.created, ...outcome.updated, ...outcome.deleted];
    if (dryRun || !keys.length) return outcome;

    saveEntries(app.db, changed);
    deleteEntries(app.db, remove);
    for (const { list, entry } of changed) if (list === 'projects') rememberRepository(app, entry);
    app.events.append({
      type: 'catalog.changed',
      requestId,
      payload: { count: keys.length, keys: keys.slice(0, NAMED_IN_EVENT) },
    });
    return outcome;
  });
}
