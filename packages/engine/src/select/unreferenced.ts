import type { Reason } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { candidateOf } from '../resolve/candidate';
import type { Scope } from '../resolve/layers';
import { itemEntries } from './claims';
import type { Decision, Selection } from './select';

/** A View lists this many entries that nothing refers to, and counts the rest. */
export const LISTED_UNREFERENCED = 50;

const NOT_BOUND: Reason = { code: 'not-bound', message: 'not bound by this project' };
const NOT_SELECTED: Reason = {
  code: 'not-selected',
  message: 'not global, and not named by this project, its resources or the Profile',
};

const reasonFor = ({ list }: Declared) => (list === 'resources' ? NOT_BOUND : NOT_SELECTED);

/** The catalog entries that selection never reached. Those that `wanted` accepts are listed whatever their number. */
export function unreferenced(
  catalog: Catalog,
  scope: Scope,
  selection: Selection,
  wanted: (declared: Declared) => boolean,
) {
  const listed: Decision[] = [];
  const unlisted = new Map<string, number>();
  for (const declared of itemEntries(catalog)) {
    if (selection.decisions.has(declared.key)) continue;
    const reason = reasonFor(declared);
    if (listed.length < LISTED_UNREFERENCED || scope.candidates.has(declared.key) || wanted(declared)) {
      const candidate = scope.candidates.get(declared.key) ?? candidateOf(catalog, declared);
      listed.push({ candidate, verdict: 'omitted', reason, provenance: [...candidate.provenance] });
    } else unlisted.set(reason.code, (unlisted.get(reason.code) ?? 0) + 1);
  }
  return { listed, unlisted };
}
