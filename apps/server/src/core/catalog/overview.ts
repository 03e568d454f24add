import { type Catalog, type Declared, withTilde } from '@bindery/engine';
import { type CatalogPage, type List, LISTS } from '@bindery/schema';
import type { AppWithCatalog } from '../app';
import { paginateBySortKey, type PageRequest } from '../paging';
import { loadProjectConfig, type ProjectConfig } from '../sharing/project-config';
import { resolveProject } from '../view/place';
import { isDeclaredInStore } from './cache';
import { etagOf } from './entries';
import { findReferrersByKey } from './references';

function summaryOf({ list, entry }: Declared): string | undefined {
  switch (list) {
    case 'resources':
      return entry.purpose ?? entry.name ?? entry.type;
    case 'instructions':
      return entry.text?.slice(0, 200) ?? entry.path;
    case 'knowledge':
      return entry.description ?? entry.path ?? entry.uri;
    case 'skills':
      return entry.path;
    case 'tools':
      return (
        entry.description ??
        entry.cli ??
        entry.mcp?.command ??
        entry.mcp?.url ??
        `${entry.native?.name} in ${entry.native?.harness}`
      );
    case 'projects':
      return entry.root;
    case 'profiles':
      return [entry.harness, entry.model].filter(Boolean).join(', ');
  }
}

function listUnusedFiles({ catalog, diagnostics }: ProjectConfig, home: string): string[] {
  const unread = catalog.sources.filter(({ entries }) => !entries.length).flatMap((source) => source.diagnostics ?? []);
  const paths = [...unread, ...diagnostics]
    .filter(({ code }) => code === 'manifest-invalid' || code === 'duplicate-id')
    .flatMap(({ location }) => location?.path ?? []);
  return [...new Set(paths)].map((path) => withTilde(path, home));
}

type BrowseRequest = PageRequest & { list?: List; q?: string; id?: string };

export function browseCatalog(
  app: AppWithCatalog,
  { project, ...request }: BrowseRequest & { project?: string },
): CatalogPage {
  const config = loadProjectConfig(app, resolveProject(app, { project }, { trusted: false, guess: true }));
  const unusedFiles = listUnusedFiles(config, app.host.home);
  return { ...searchCatalogPage(app, config.catalog, request), ...(unusedFiles.length > 0 && { unusedFiles }) };
}

/** The catalog for browsing: where each entry is declared, and what uses it. */
export function searchCatalogPage(
  app: AppWithCatalog,
  catalog: Catalog,
  { list, q = '', id, ...page }: BrowseRequest,
): CatalogPage {
  const words = q.toLowerCase();
  const matching = [...catalog.byKey.values()].filter(
    (declared) =>
      (id === undefined || declared.entry.id === id) &&
      (!words || [declared.entry.id, summaryOf(declared), declared.entry.tags].join(' ').toLowerCase().includes(words)),
  );
  const { items, next } = paginateBySortKey(
    matching.filter((declared) => list === undefined || declared.list === list),
    ({ key }) => key,
    page,
  );
  const users = findReferrersByKey(app, catalog);
  return {
    items: items.map((declared) => ({
      key: declared.key,
      list: declared.list,
      id: declared.entry.id,
      summary: summaryOf(declared) ?? '',
      source: declared.origin.source,
      stored: isDeclaredInStore(declared),
      ...(id !== undefined && { entry: declared.entry, etag: etagOf(declared.entry) }),
      usedBy: [...(users.get(declared.key) ?? [])],
    })),
    next,
    counts: Object.fromEntries(
      LISTS.map((name) => [name, matching.filter((declared) => declared.list === name).length]),
    ) as CatalogPage['counts'],
  };
}
