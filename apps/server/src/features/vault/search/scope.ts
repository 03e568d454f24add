import { excludes, expandPath, isInside } from '@bindery/engine';
import {
  type App,
  type CompiledView,
  compileView,
  compileWithoutStalling,
  type ExplainRequest,
  MAY_GUESS_PROJECT,
} from '../../../core';
import { searchableMemoryFolders } from '../memory';

/** A file or folder that search covers. Its documents' ids start with `id`. */
export interface SearchSource {
  readonly id: string;
  readonly path: string;
}

/** What one Profile may see in one project, as real paths. */
export interface SearchScope {
  readonly sources: readonly SearchSource[];
  /** Paths that search must skip, even where they lie inside a source. */
  readonly hidden: readonly string[];
}

function scopeOf(
  app: App,
  compiled: Pick<CompiledView, 'catalog' | 'profile' | 'view'>,
  launch: string | undefined,
): SearchScope {
  const { view, catalog } = compiled;
  const { host } = app;
  const selected = view.items.flatMap(({ key, kind, inclusion, path }) =>
    kind === 'knowledge' && inclusion !== 'omitted' && path ? { id: key, path } : [],
  );
  const others = searchableMemoryFolders(app, compiled, launch);
  const sources = [...selected, ...others].flatMap(({ id, path }) => {
    const real = host.realpath(path);
    return real ? { id, path: real } : [];
  });
  const hidden = catalog
    .all('knowledge')
    .flatMap(
      ({ key, entry: { path, load, tags } }) =>
        (path &&
          (load === 'never' || excludes(compiled.profile, key, tags)) &&
          host.realpath(expandPath(path, host.home, view.project.root))) ||
        [],
    )
    .filter((path) => sources.some((source) => path !== source.path && isInside(path, source.path)));
  return {
    sources,
    hidden: [...hidden, ...others.flatMap(({ without }) => host.realpath(without) ?? [])],
  };
}

export async function searchScopeFor(
  app: App,
  { profile, harness, project, cwd, launch }: ExplainRequest & { launch?: string },
): Promise<SearchScope> {
  const compiled = await compileWithoutStalling(
    compileView,
    app,
    { profile, harness, project, cwd },
    MAY_GUESS_PROJECT,
  );
  // Tracked, since a source's folder may not exist yet.
  return app.files.track(() => scopeOf(app, compiled, launch));
}
