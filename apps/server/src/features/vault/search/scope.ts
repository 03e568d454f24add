import { excludes, expandPath, isInside } from '@bindery/engine';
import { type App, compileView, type ExplainRequest, MAY_GUESS, type Searchable } from '../../../core';

/** What one Profile may see in one project, as real paths. */
export interface SearchScope {
  readonly sources: readonly Searchable[];
  /** Knowledge that it may not see, even where that lies inside a source. */
  readonly hidden: readonly string[];
}

export async function searchScopeFor(
  app: App,
  { profile, harness, project, cwd, launch }: ExplainRequest & { launch?: string },
): Promise<SearchScope> {
  const compiled = await compileView(app, { profile, harness, project, cwd }, MAY_GUESS);
  const { view, catalog } = compiled;
  const { host } = app;
  const selected = view.items.flatMap(({ key, kind, inclusion, path }) =>
    kind === 'knowledge' && inclusion !== 'omitted' && path ? { id: key, path } : [],
  );
  const others = app.hooks.flatMap((hook) => hook.searchable?.(app, compiled, launch) ?? []);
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
    hidden: [...hidden, ...others.flatMap(({ without }) => (without && host.realpath(without)) || [])],
  };
}
