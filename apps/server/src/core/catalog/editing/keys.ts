// How a typed key finds its entry, and whether Bindery may change that entry.
import { type Catalog, type Declared, isBuiltIn } from '@bindery/engine';
import {
  type FieldPath,
  keyOf,
  type List,
  listOfKind,
  LISTS,
  nearest,
  NOUNS,
  splitKey,
  suggest,
} from '@bindery/schema';
import { UserError } from '../../../system/user-error';
import type { App } from '../../app';
import { isDeclaredInStore } from '../cache';

export interface EntryKey {
  readonly list: List;
  readonly id: string;
  readonly key: string;
}

const KIND_NAMES = Object.values(NOUNS);
/** Items of a View that are no entries, with the field of a project that holds them. */
const PROJECT_FIELDS = new Map(Object.entries({ binding: 'bindings', role: 'bindings', fact: 'facts', env: 'env' }));

/** An error about a name repeats that name, so this comes before any other check. */
export function throwIfNameHoldsSecret({ host }: Pick<App, 'host'>, name: string, what: string): void {
  const [secret] = host.findSecrets(name);
  if (secret)
    throw new UserError('invalid', {
      code: 'secret-found',
      message: `${what} seems to hold a secret (${secret.rule}), and Bindery stores none.`,
      fix: 'Use a plain name.',
    });
}

/** A kind, in the singular or the plural. */
export function parseEntryKind(app: Pick<App, 'host'>, typed: string): List {
  throwIfNameHoldsSecret(app, typed, 'The kind');
  const kind = typed.toLowerCase();
  const list = listOfKind(kind) ?? LISTS.find((name) => name === kind);
  if (list) return list;
  const field = PROJECT_FIELDS.get(kind.replace(/s$/, ''));
  throw new UserError('invalid', {
    code: 'kind-unknown',
    message: `The catalog has no kind "${typed}".`,
    fix: field
      ? `Look in a project's ${field}: "bindery show project:ID" lists them, and "bindery set project:ID ${field}.NAME=VALUE" changes one.`
      : suggest(typed, [...KIND_NAMES, ...LISTS], `The kinds are ${KIND_NAMES.join(', ')}.`),
  });
}

/** The existing key of the same kind that someone may have meant. */
export function findSimilarEntryKey(catalog: Catalog, { list, id }: Omit<EntryKey, 'key'>): string | undefined {
  const near = nearest(
    id,
    catalog.all(list).map(({ entry }) => entry.id),
  );
  return near && keyOf(list, near);
}

export function parseEntryKey(app: Pick<App, 'host'>, catalog: Catalog, typed: string): EntryKey {
  throwIfNameHoldsSecret(app, typed, 'The key');
  const { kind, id: rawId } = splitKey(typed);
  const id = rawId.trim().normalize('NFC');
  // With its key left out, a command's first FIELD=VALUE lands here, and the value must not be repeated.
  if (kind && id && !kind.includes('=')) {
    const list = parseEntryKind(app, kind);
    return { list, id, key: keyOf(list, id) };
  }
  const entries = [...catalog.byKey.values()];
  const near = nearest(
    id,
    entries.map(({ entry }) => entry.id),
  );
  const meant = entries.find(({ entry }) => entry.id === near)?.key ?? nearest(typed, catalog.byKey.keys());
  throw new UserError('invalid', {
    code: 'key-invalid',
    message: 'A key is KIND:ID, such as resource:server-a.',
    fix: meant ? `Did you mean "${meant}"?` : '"bindery ls" lists the keys.',
  });
}

export function requireDeclaredEntry(catalog: Catalog, wanted: EntryKey): Declared {
  const declared = catalog.byKey.get(wanted.key);
  if (declared) return declared;
  const meant =
    LISTS.map((list) => catalog.get(list, wanted.id)?.key).find(Boolean) ?? findSimilarEntryKey(catalog, wanted);
  const noun = NOUNS[wanted.list];
  throw new UserError('not-found', {
    code: `${noun}-unknown`,
    message: `There is no ${noun} "${wanted.id}".`,
    fix: meant ? `Did you mean "${meant}"?` : `"bindery ls ${wanted.list}" lists them, and "bindery set" creates one.`,
  });
}

export const isDeclaredInFile = (declared: Declared): boolean => !isDeclaredInStore(declared) && !isBuiltIn(declared);

export const declaredInFileError = (what: string, source: string, fix: string): UserError =>
  new UserError('conflict', {
    code: 'read-only',
    message: `${what} is declared in ${source}, and Bindery does not rewrite that file.`,
    fix,
  });

/** Refuses an entry of a live file or a bundle. `path` is the field that was to change, for the line that holds it. */
export function throwIfDeclaredInFile(declared: Declared, verb: 'Change' | 'Remove', path: FieldPath = []): void {
  if (!isDeclaredInFile(declared)) return;
  const { source, layer } = declared.originAt?.(path) ?? declared.origin;
  const approval = layer === 'project' ? ' If that needs a new approval, run "bindery allow".' : '';
  throw declaredInFileError(declared.key, source, `${verb} it there, and the next command reads it.${approval}`);
}

/** Refuses to change a stored entry that a file repeats, since two that differ are an error. Profiles may differ. */
export function throwIfAlsoDeclaredInFile(catalog: Catalog, { key, list }: EntryKey): void {
  const twin = list === 'profiles' ? undefined : catalog.rivals.get(key)?.find(({ clashes }) => !clashes);
  if (twin)
    throw declaredInFileError(
      key,
      twin.origin.source,
      `The store has a copy that must stay the same. Drop the copy with "bindery rm ${key}" and change the file, or take the entry out of the file.`,
    );
}
