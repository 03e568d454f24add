import { asList, dig, entriesOf, isRelative, isTable, pathFields, withTilde } from '@bindery/engine';
import { type FieldPath, keyOf, type Listed, LISTS, Manifest } from '@bindery/schema';
import { resolve } from 'node:path';
import { throwIfAnyFault, UserError } from '../system/user-error';
import type { ParsedInputWithLines } from './document';
import { faultWithDocumentLine, validateDocument } from './validate';

/** An entry, with its place in the input that it came from. */
export type ManifestEntryWithPath = Listed & { readonly at: FieldPath };

export const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;
const MAX_ENTRIES = 50_000;

/** As in Compose files, a top-level `x-` key is a place for anchors. */
export const withoutXPrefixedKeys = (value: unknown) =>
  isTable(value) ? Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith('x-'))) : value;

/** For `onListed`, so that an oversized manifest is refused before most of it is parsed. */
export function throwIfOverEntryLimit(count: number): void {
  if (count > MAX_ENTRIES)
    throw new UserError('invalid', {
      code: 'too-many-entries',
      message: 'A manifest may have 50,000 entries at most.',
      fix: 'Split it, and apply each part.',
    });
}

/** The exact count, which includes what aliases bring. It runs before validation, which costs more. */
export const throwIfTooManyEntries = ({ value }: ParsedInputWithLines): void =>
  throwIfOverEntryLimit(LISTS.reduce((sum, list) => sum + asList(dig(value, list)).length, 0));

export function readManifest(document: ParsedInputWithLines): ManifestEntryWithPath[] {
  throwIfTooManyEntries(document);
  return locateManifestEntries(
    document,
    entriesOf(validateDocument(Manifest, { ...document, value: withoutXPrefixedKeys(document.value) })),
  );
}

/** Refuses two entries with one id. */
export function locateManifestEntries(
  document: ParsedInputWithLines,
  entries: readonly (Listed & { index: number })[],
): ManifestEntryWithPath[] {
  const located = entries.map(({ index, ...listed }): ManifestEntryWithPath => ({
    ...listed,
    at: [listed.list, index],
  }));
  const seen = new Map<string, ManifestEntryWithPath>();
  const duplicates = located.flatMap((one) => {
    const key = keyOf(one.list, one.entry.id);
    const first = seen.get(key) ?? one;
    seen.set(key, first);
    if (first === one) return [];
    const message = `${key} is already declared on line ${document.lineOf(first.at)}.`;
    return faultWithDocumentLine(document, [...one.at, 'id'], {
      code: 'duplicate-id',
      message,
      fix: 'Merge the two, or rename one.',
    });
  });
  throwIfAnyFault('invalid', duplicates);
  return located;
}

/** Makes relative paths start at `folder`. Under the home folder they are written with ~, which survives a move. */
export function makePathsAbsolute(located: readonly Listed[], folder: string, home: string): void {
  for (const { value, set } of located.flatMap(pathFields))
    if (isRelative(value)) set(withTilde(resolve(folder, value), home));
}
