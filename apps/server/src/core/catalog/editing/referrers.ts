// Everything that names an entry, down to the field.
import { boundBy, type Declared, namedBy, type Reference, referencesOf, rootOf, unique } from '@bindery/engine';
import { fieldName, keyOf, type Listed, type ProjectFields } from '@bindery/schema';
import type { AppWithCatalog } from '../../app';
import type { FolderCatalog } from './here';
import { isDeclaredInFile } from './keys';

export interface EntryReferrer {
  readonly key: string;
  readonly path: readonly string[];
  /** The file and line, unless it is in the store. */
  readonly source?: string;
}

const namesIn = ({ path }: Reference) => path.filter((part) => typeof part === 'string');

const relatedTo = ({ related = {} }: ProjectFields): Reference[] =>
  Object.keys(related).map((id) => ({ key: keyOf('projects', id), path: ['related', id] }));

/** Names that an entry can do without, so they do not stop a removal. */
function mentionsOf({ list, entry }: Listed): Reference[] {
  if (list === 'projects') return relatedTo(entry);
  if (list === 'knowledge' && typeof entry.mcpResource === 'object')
    return [{ key: keyOf('tools', entry.mcpResource.server), path: ['mcpResource', 'server'] }];
  if (list !== 'profiles') return [];
  return (['exclude', 'onDemand'] as const).flatMap((name) =>
    (entry[name] ?? []).map((key, index) => ({ key, path: [name, index] })),
  );
}

const referrersAmong = (entries: readonly Declared[], key: string): EntryReferrer[] =>
  entries.flatMap((declared) =>
    [...referencesOf(declared), ...mentionsOf(declared)]
      .filter((reference) => reference.key === key)
      .map((reference) => ({
        key: declared.key,
        path: namesIn(reference),
        source: isDeclaredInFile(declared)
          ? (declared.originAt?.(reference.path) ?? declared.origin).source
          : undefined,
      })),
  );

function referrersInProjectFile(app: AppWithCatalog, root: string, key: string): EntryReferrer[] {
  const read = app.live.repository(root);
  if (!read || Array.isArray(read)) return [];
  const ofProject = [...boundBy(read.project), ...namedBy(read.project), ...relatedTo(read.project)]
    .filter((reference) => reference.key === key)
    .map((reference) => ({
      key: 'project',
      path: namesIn(reference),
      source: read.file.originAt(['project', ...reference.path]).source,
    }));
  return [...ofProject, ...referrersAmong(read.declared, key)];
}

/** Looks in the catalog, and in the .bindery.yaml of this folder and of every project. */
export function findEntryReferrers(app: AppWithCatalog, { place }: FolderCatalog, key: string): EntryReferrer[] {
  const catalog = app.catalog.current;
  const declaresKey = (root: string) => {
    const read = app.live.repository(root);
    return !Array.isArray(read) && read?.declared.some((declared) => declared.key === key);
  };
  // Another repository's file that declares the key means its own entry, and none can see this one's.
  const others = catalog.byKey.has(key) ? catalog.all('projects').map((project) => rootOf(app.host, project)) : [];
  const roots = unique([place.root, ...others.filter((root) => !declaresKey(root))]);
  return [
    ...referrersAmong([...catalog.byKey.values()], key),
    ...roots.flatMap((root) => referrersInProjectFile(app, root, key)),
  ];
}

export const describeReferrer = ({ key, path, source }: EntryReferrer): string =>
  `${key} (${fieldName(path)}${source ? `, in ${source}` : ''})`;
