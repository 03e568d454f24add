import {
  type Diagnostic,
  type FieldPath,
  keyOf,
  type Layer,
  type List,
  type Listed,
  LISTS,
  type Manifest,
  type Entry,
} from '@bindery/schema';
import { compareText } from '../files/text';
import { canonicalJson } from '../files/values';

export interface Origin {
  readonly layer: Layer;
  readonly source: string;
}

export type Declared<L extends List = List> = Listed<L> & {
  readonly key: string;
  readonly origin: Origin;
  /** Where one of its fields stands, if it comes from a file. */
  readonly originAt?: (path: FieldPath) => Origin;
  /** What is wrong with it, raised once it is selected. */
  readonly faults?: readonly Diagnostic[];
  readonly needsApproval?: boolean;
  /** What it repeats of the rest of a View is left out. */
  readonly dropIfDuplicate?: boolean;
  /** @deprecated Use `needsApproval`. */
  readonly held?: boolean;
  /** @deprecated Use `dropIfDuplicate`. */
  readonly secondary?: boolean;
};

/** Anything that contributes entries: the store, a file, a feature. */
export interface Source {
  readonly origin: Origin;
  readonly entries: readonly Declared[];
  /** Its entries give way to any other of the same id, instead of clashing with it. */
  readonly yields?: boolean;
  /** Why it could not be read. */
  readonly diagnostics?: readonly Diagnostic[];
}

export interface Catalog {
  readonly sources: readonly Source[];
  /** Every entry in force, sorted by key. */
  readonly byKey: ReadonlyMap<string, Declared>;
  /** The other declarations of a key: those that gave way, and those that clash. */
  readonly rivals: ReadonlyMap<string, readonly { readonly origin: Origin; readonly clashes: boolean }[]>;
  /** The entries that are selected in every project. */
  readonly global: readonly Declared[];
  /** Every tag in use, as a selector. */
  readonly tags: ReadonlySet<string>;
  get<L extends List>(list: L, id: string): Declared<L> | undefined;
  all<L extends List>(list: L): readonly Declared<L>[];
}

export const declare = <L extends List>(list: L, entry: Entry<L>, origin: Origin) =>
  ({ list, entry, key: keyOf(list, entry.id), origin }) as Declared;

/** Each entry of a manifest with its place there. */
export const entriesOf = (manifest: Omit<Manifest, 'version'>): (Listed & { index: number })[] =>
  LISTS.flatMap((list) =>
    (manifest[list] ?? []).map((entry, index) => ({ list, entry, index }) as Listed & { index: number }),
  );

export const sourceOf = (manifest: Omit<Manifest, 'version'>, origin: Origin): Source => ({
  origin,
  entries: entriesOf(manifest).map(({ list, entry }) => declare(list, entry, origin)),
});

/** The origin of what is in the store, which is all that Bindery edits. */
export const STORE_ORIGIN: Origin = { layer: 'user', source: 'catalog' };

const BUILT_IN: Source = {
  ...sourceOf(
    {
      profiles: [
        { id: 'coder', harness: 'claude' },
        { id: 'reviewer', harness: 'codex' },
      ],
    },
    { layer: 'user', source: 'built-in' },
  ),
  yields: true,
};

export const isBuiltIn = (declared: Declared): boolean => declared.origin === BUILT_IN.origin;

export function buildCatalog(declaredSources: readonly Source[]): Catalog {
  const sources = [...declaredSources, BUILT_IN];
  const winners = new Map<string, Declared>();
  const rivals = new Map<string, { origin: Origin; clashes: boolean }[]>();
  for (const source of sources)
    for (const declared of source.entries) {
      const winner = winners.get(declared.key);
      if (!winner) {
        winners.set(declared.key, declared);
        continue;
      }
      const clashes = !source.yields && canonicalJson(winner.entry) !== canonicalJson(declared.entry);
      rivals.set(declared.key, [...(rivals.get(declared.key) ?? []), { origin: declared.origin, clashes }]);
    }

  const byKey = new Map([...winners].sort(([a], [b]) => compareText(a, b)));
  const byList = new Map(LISTS.map((list) => [list, [] as Declared[]]));
  for (const declared of byKey.values()) byList.get(declared.list)?.push(declared);
  return {
    sources,
    byKey,
    rivals,
    global: [...byKey.values()].filter(({ entry }) => 'global' in entry && entry.global),
    tags: new Set([...byKey.values()].flatMap(({ entry }) => entry.tags ?? []).map((tag) => `tag:${tag}`)),
    get: <L extends List>(list: L, id: string) => byKey.get(keyOf(list, id)) as Declared<L> | undefined,
    all: <L extends List>(list: L) => byList.get(list) as Declared<L>[],
  };
}
