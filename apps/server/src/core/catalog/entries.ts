import { type Declared, hashOf, isBuiltIn, isTable } from '@bindery/engine';
import { type Applied, type Entry, ENTRY_SCHEMAS, type List, type Page } from '@bindery/schema';
import { inWriteTransaction } from '../../db/open';
import { documentWithoutLineNumbers } from '../../sources/document';
import type { ManifestEntryWithPath } from '../../sources/manifest';
import { validateDocument } from '../../sources/validate';
import { invalidFieldError, UserError } from '../../system/user-error';
import type { App, AppWithCatalog } from '../app';
import { paginateBySortKey, type PageRequest } from '../paging';
import { isDeclaredInStore, requireEntry } from './cache';
import { commitCatalogChange } from './commit';
import { keysDeclaredByProjectFiles } from './references';
import { throwIfEntriesInvalid } from './screening';

export interface EntryWriteOptions {
  readonly ifMatch?: string;
  readonly ifNoneMatch?: string;
  readonly requestId?: string;
}

export const etagOf = (entry: Entry): string => `"${hashOf(entry, 16)}"`;

export function checkEtagPreconditions(
  current: Declared | undefined,
  { ifMatch, ifNoneMatch }: EntryWriteOptions,
): void {
  const names = (header: string) =>
    current && header.split(',').some((tag) => ['*', etagOf(current.entry)].includes(tag.trim()));
  if (ifMatch !== undefined && !names(ifMatch))
    throw new UserError('outdated', {
      code: 'edit-conflict',
      message: 'This entry has changed since you read it.',
      fix: 'Read it again, and redo your edit on top.',
    });
  if (ifNoneMatch !== undefined && names(ifNoneMatch))
    throw new UserError('outdated', {
      code: 'duplicate-id',
      field: 'id',
      message: 'An entry with this id exists already.',
      fix: 'Choose another id.',
    });
}

export function listEntries<L extends List>(
  app: Pick<App, 'catalog'>,
  list: L,
  request: PageRequest & { tag?: string },
): Page<Entry<L>> {
  const entries = app.catalog.current.all(list).map(({ entry }) => entry as Entry<L>);
  const { tag } = request;
  return paginateBySortKey(
    tag === undefined ? entries : entries.filter(({ tags }) => tags?.includes(tag)),
    ({ id }) => id,
    request,
  );
}

/** Validates an entry, and refuses one that holds a secret. */
export function validateEntry(app: AppWithCatalog, list: List, fields: unknown): ManifestEntryWithPath {
  const document = documentWithoutLineNumbers(fields);
  const placed = { list, entry: validateDocument(ENTRY_SCHEMAS[list], document), at: [] } as ManifestEntryWithPath;
  throwIfEntriesInvalid(app, document, [placed]);
  return placed;
}

/** Saves what `edit` makes of the current entry. It holds the write lock throughout, so no other edit is lost. */
export function editEntry<L extends List>(
  app: AppWithCatalog,
  list: L,
  rawId: string,
  edit: (current: Entry<L> | undefined) => unknown,
  options: EntryWriteOptions,
): { entry: Entry<L>; created: boolean } {
  const id = rawId.trim().normalize('NFC');
  return inWriteTransaction(app.db, () => {
    const before = app.catalog.current.get<List>(list, id);
    checkEtagPreconditions(before, options);
    const edited = edit(before?.entry as Entry<L> | undefined);
    const placed = validateEntry(app, list, isTable(edited) ? { id, ...edited } : edited);
    const entry = placed.entry as Entry<L>;
    if (entry.id !== id)
      throw invalidFieldError(
        'id',
        'This differs from the id in the URL.',
        'Leave it out. To rename, create the new entry and delete the old.',
      );

    const document = documentWithoutLineNumbers(entry);
    const shared = keysDeclaredByProjectFiles(app, [placed]);
    const { created } = commitCatalogChange(app, () => ({ save: [placed], remove: [] }), {
      document,
      shared,
      ...options,
    });
    return { entry, created: created.length > 0 };
  });
}

/** RFC 7396: maps merge, null deletes, and anything else replaces. */
function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isTable(patch)) return patch;
  const merged = new Map(Object.entries(isTable(target) ? target : {}));
  for (const [key, value] of Object.entries(patch))
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  return Object.fromEntries(merged);
}

export function patchEntry<L extends List>(
  app: AppWithCatalog,
  list: L,
  id: string,
  patch: unknown,
  options: EntryWriteOptions,
) {
  return editEntry(app, list, id, () => mergePatch(requireEntry(app.catalog.current, list, id).entry, patch), options);
}

export function deleteEntry(app: AppWithCatalog, list: List, id: string, options: EntryWriteOptions): Applied {
  const plan = () => {
    const current = requireEntry(app.catalog.current, list, id);
    checkEtagPreconditions(current, options);
    if (!isDeclaredInStore(current))
      throw new UserError('conflict', {
        code: 'read-only',
        message: `${current.key} ${isBuiltIn(current) ? 'is built in' : `is declared in ${current.origin.source}`}.`,
        fix: isBuiltIn(current)
          ? `Replace it with your own, as "bindery set ${current.key} FIELD=VALUE" does.`
          : 'Remove it there.',
      });
    return { save: [], remove: [current] };
  };
  return commitCatalogChange(app, plan, { document: documentWithoutLineNumbers(undefined), ...options });
}
