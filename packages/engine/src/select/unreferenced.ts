import { ITEM_LISTS, type ItemList, keyOf, type Reason } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { candidateOf } from '../resolve/candidate';
import type { Scope } from '../resolve/layers';
import type { Decision, Selection } from './select';

/** A View lists this many entries that nothing refers to, and counts the rest. */
const LISTED_UNREFERENCED = 50;
const LISTED_MATCHES = 500;

const NOT_BOUND: Reason = { code: 'not-bound', message: 'not bound by this project' };
const NOT_SELECTED: Reason = {
  code: 'not-selected',
  message: 'not global, and not named by this project, its resources or the Profile',
};

/**
 * The catalog entries that selection never reached. Those that `wanted` names, or an overlay changed, are listed
 * whatever their number. The rest are counted without being visited, so that a large catalog costs nothing.
 * With `search`, the ones listed are those that have each of its words.
 */
export function unreferenced(
  catalog: Catalog,
  scope: Scope,
  { decisions }: Selection,
  wanted: string | undefined,
  search = '',
) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const most = words.length ? LISTED_MATCHES : LISTED_UNREFERENCED;
  const listed: Decision[] = [];
  const unlisted = new Map<string, number>();
  for (const list of ITEM_LISTS) {
    const all = catalog.all<ItemList>(list);
    const reason = list === 'resources' ? NOT_BOUND : NOT_SELECTED;
    const among = (keys: Iterable<string>) =>
      [...keys].flatMap((key) =>
        catalog.byKey.get(key)?.list === list ? (catalog.byKey.get(key) as Declared<ItemList>) : [],
      );
    const isFree = ({ key }: Declared) => !decisions.has(key);
    const matches = ({ key }: Declared) =>
      words.every((word) => `${key} omitted ${reason.message} ${reason.code}`.toLowerCase().includes(word));
    const shown = new Set<Declared<ItemList>>();
    for (const declared of all) {
      if (listed.length + shown.size >= most) break;
      if (isFree(declared) && matches(declared)) shown.add(declared);
    }
    const named = wanted === undefined ? [] : [wanted, keyOf(list, wanted)];
    for (const declared of among([...scope.candidates.keys(), ...named]).filter(isFree)) shown.add(declared);
    for (const declared of shown) {
      const candidate = scope.candidates.get(declared.key) ?? candidateOf(catalog, declared);
      listed.push({ candidate, verdict: 'omitted', reason, provenance: [...candidate.provenance] });
    }
    const rest = all.length - among(decisions.keys()).length - shown.size;
    if (rest) unlisted.set(reason.code, (unlisted.get(reason.code) ?? 0) + rest);
  }
  return { listed, unlisted };
}
