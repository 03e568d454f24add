import { compareText } from '@bindery/engine';
import { type Applied, keyOf, LISTS, type Manifest } from '@bindery/schema';
import { stringify } from 'yaml';
import { makePathsAbsolute, readManifest, throwIfOverEntryLimit } from '../../sources/manifest';
import { parseYamlDocument } from '../../sources/yaml';
import type { App, AppWithCatalog } from '../app';
import { commitCatalogChange } from './commit';
import { keysDeclaredByProjectFiles } from './references';
import { throwIfEntriesInvalid } from './screening';

export interface ApplyManifestOptions {
  /** Where relative paths start. Without it they are refused. */
  readonly folder?: string;
  readonly dryRun?: boolean;
  /** Also delete the stored entries that the manifest does not have. */
  readonly prune?: boolean;
  readonly requestId?: string;
}

export function applyManifest(
  app: AppWithCatalog,
  bytes: Uint8Array,
  { folder, prune, ...options }: ApplyManifestOptions,
): Applied {
  const document = parseYamlDocument(bytes, { onListed: throwIfOverEntryLimit });
  const save = readManifest(document);
  if (folder !== undefined) makePathsAbsolute(save, folder, app.machine.home);
  throwIfEntriesInvalid(app, document, save);
  const kept = new Set(save.map(({ list, entry }) => keyOf(list, entry.id)));
  const plan = () => ({ save, remove: prune ? app.catalog.stored.filter(({ key }) => !kept.has(key)) : [] });
  return commitCatalogChange(app, plan, { document, shared: keysDeclaredByProjectFiles(app, save), ...options });
}

export function exportManifest(app: Pick<App, 'catalog'>): Manifest {
  const stored = [...app.catalog.stored].sort((a, b) => compareText(a.key, b.key));
  const lists = LISTS.map(
    (list) => [list, stored.filter((declared) => declared.list === list).map(({ entry }) => entry)] as const,
  );
  return { version: 1, ...Object.fromEntries(lists.filter(([, entries]) => entries.length)) };
}

export const formatManifestAsYaml = (manifest: Manifest): string =>
  stringify(manifest, { lineWidth: 0, aliasDuplicateObjects: false });
