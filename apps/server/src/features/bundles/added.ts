import { declare, type Declared, type Source, withTilde } from '@bindery/engine';
import { diagnostic, keyOf, plural, shellWord } from '@bindery/schema';
import { type App, type ApprovalState, approvalStateOf, describePendingApproval, type AppWithStore } from '../../core';
import { FileDependencies } from '../../system/file-dependencies';
import type { Bundle } from './read';
import { bundlesTable } from './tables';

export interface LoadedBundle {
  readonly id: string;
  readonly bundle: Bundle;
  readonly trust: ApprovalState;
  readonly source: Source;
}

const loaded = new WeakMap<
  App['db'],
  { revision: number; reads: Map<string, LoadedBundle & { dependencies: FileDependencies }> }
>();

/** As of the last `currentBundleSources`. */
export const loadedBundles = (app: Pick<App, 'db'>): LoadedBundle[] => [...(loaded.get(app.db)?.reads.values() ?? [])];

/** A bundle's errors are attached to its own Profile, so that they block no other. */
function sourceOf(app: Pick<App, 'machine'>, id: string, bundle: Bundle, trust: ApprovalState): Source {
  const folder = withTilde(bundle.path, app.machine.home);
  const origin = { layer: 'profile', source: folder } as const;
  const needsApproval = new Set(trust.pending.map(({ key }) => key));
  const approvalNeeded = diagnostic('approval-needed', {
    message: `The bundle ${id} has ${plural(trust.pending.length, 'setting that needs', 'settings that need')} your approval.${describePendingApproval(trust.pending)}`,
    fix: `Read them and decide: bindery allow ${shellWord(bundle.path)}`,
    location: { path: bundle.path },
  });
  const [profile = declare('profiles', { id }, origin), ...items] = bundle.entries.map(
    ({ list, entry, source }): Declared => ({
      ...declare(list, entry, { ...origin, source }),
      dropIfDuplicate: true,
      needsApproval: needsApproval.has(keyOf(list, entry.id)),
    }),
  );
  const faults = [...bundle.diagnostics, ...(trust.approved ? [] : [approvalNeeded])];
  return { origin, entries: [{ ...profile, faults }, ...items] };
}

/** Reads a bundle again only if one of its files, or its approval, has changed. */
export async function currentBundleSources(app: AppWithStore): Promise<Source[]> {
  const revision = app.events.latest();
  const before = loaded.get(app.db);
  const rows =
    before?.revision === revision
      ? loadedBundles(app).map(({ id, bundle }) => ({ id, path: bundle.path }))
      : app.db.select().from(bundlesTable).all();
  const reads = new Map<string, LoadedBundle & { dependencies: FileDependencies }>();
  for (const { path, id: lastId } of rows) {
    const known = before?.reads.get(path);
    const current = known && !known.dependencies.hasJustModifiedFile && !known.dependencies.changed ? known : undefined;
    const dependencies = current?.dependencies ?? new FileDependencies();
    if (current) app.files.dependOn(dependencies);
    const { readBundle } = await import('./read');
    const bundle = current?.bundle ?? app.files.track(() => readBundle(app.host, path), dependencies);
    const trust = approvalStateOf(app, { path, root: path, fields: bundle.sensitive });
    const id = bundle.manifest?.id ?? lastId;
    reads.set(
      path,
      current?.trust.pending.length === trust.pending.length
        ? current
        : { id, bundle, trust, dependencies, source: sourceOf(app, id, bundle, trust) },
    );
  }
  loaded.set(app.db, { revision, reads });
  return [...reads.values()].map(({ source }) => source);
}
