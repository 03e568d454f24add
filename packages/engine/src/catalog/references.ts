import {
  asBinding,
  type FieldPath,
  ITEM_LISTS,
  keyOf,
  type List,
  type Listed,
  listOfKind,
  type Overlay,
  type Profile,
  splitKey,
  suggest,
} from '@bindery/schema';
import type { Catalog } from './catalog';

export interface Reference {
  readonly key: string;
  readonly path: FieldPath;
}

type Naming = Partial<Record<'instructions' | 'knowledge' | 'skills' | 'tools', readonly string[]>>;

/** What a resource, project or binding names in its lists. */
export const namedBy = (owner: Naming, path: FieldPath = []): Reference[] =>
  (['instructions', 'knowledge', 'skills', 'tools'] as const).flatMap((list) =>
    (owner[list] ?? []).map((id, index) => ({ key: keyOf(list, id), path: [...path, list, index] })),
  );

export const boundBy = ({ bindings = {} }: Pick<Overlay, 'bindings'>): Reference[] =>
  Object.entries(bindings).flatMap(([role, value]) => [
    { key: keyOf('resources', asBinding(value).resource), path: ['bindings', role] },
    ...namedBy(asBinding(value), ['bindings', role]),
  ]);

export const parentsOf = (profile: Profile): string[] => [profile.extends ?? []].flat();

/** Whether a selector names one catalog entry, rather than a tag, a whole kind or something of the project's. */
export function namesEntry(selector: string): boolean {
  const { kind, id } = splitKey(selector);
  return id !== '*' && (ITEM_LISTS as readonly (List | undefined)[]).includes(listOfKind(kind));
}

/** The entries that must exist for this one to work. `exclude` and `onDemand` need none. */
export function referencesOf({ list, entry }: Listed): Reference[] {
  switch (list) {
    case 'resources':
      return namedBy(entry);
    case 'projects':
      return [...boundBy(entry), ...namedBy(entry)];
    case 'profiles':
      return [
        ...parentsOf(entry).map((id) => ({ key: keyOf('profiles', id), path: ['extends'] })),
        ...(entry.include ?? []).flatMap((key, index) => (namesEntry(key) ? { key, path: ['include', index] } : [])),
      ];
    default:
      return [];
  }
}

export const referencesOfOverlay = (overlay: Overlay): Reference[] => [
  ...boundBy(overlay),
  ...Object.keys(overlay.resources ?? {}).map((id) => ({ key: keyOf('resources', id), path: ['resources', id] })),
];

export function describeUnknown(catalog: Catalog, key: string): { message: string; fix: string } {
  const { kind, id } = splitKey(key);
  const list = listOfKind(kind);
  const known = list ? catalog.all(list).map(({ entry }) => entry.id) : [];
  return {
    message: `There is no ${kind} "${id}".`,
    fix: suggest(id, known, `Declare it under ${list}, or name another.`),
  };
}
