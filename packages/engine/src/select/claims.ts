import { ITEM_LISTS, type ItemList, keyOf, type Reason, type Step } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { namedBy, namesEntry } from '../catalog/references';
import { compareText } from '../files/text';
import type { Candidate } from '../resolve/candidate';
import type { Scope } from '../resolve/layers';
import type { ResolvedProfile } from '../resolve/profile';
import { matches } from './selector';

/** One reason to select an item. What a project or overlay declares needs no further step. */
export interface Claim {
  readonly key: string;
  readonly step?: Step;
  readonly reason: Reason;
  /** It counts only once the user approves it. */
  readonly needsApproval?: boolean;
}

export const itemEntries = (catalog: Catalog): Declared<ItemList>[] =>
  ITEM_LISTS.flatMap((list) => catalog.all<ItemList>(list));

/** Where selection starts: what the project and session declare or name, what is global, what the Profile includes. */
export function firstClaims(catalog: Catalog, scope: Scope, profile: ResolvedProfile): Claim[] {
  const own = [...scope.candidates.values()]
    .filter(({ kind }) => kind !== 'resource')
    .map(({ key, provenance, reason }): Claim => {
      if (reason) return { key, reason };
      const winner = provenance.findLast(({ action }) => action !== 'expired');
      const code = winner?.layer === 'session' ? 'overlay' : 'project';
      return { key, reason: { code, message: `${winner?.action} by ${winner?.source}` } };
    });
  const named = scope.liveLayers.flatMap(({ origin, originAt, content, held, needsApproval = held }) =>
    namedBy(content).map(({ key, path }): Claim => ({
      key,
      needsApproval: needsApproval?.has(key),
      step: { ...(originAt?.(path) ?? origin), action: 'selected' },
      reason: { code: 'project', message: `named by ${origin.source}` },
    })),
  );
  const global = catalog.global.map(({ key, origin }): Claim => ({
    key,
    step: { ...origin, action: 'selected', detail: 'global' },
    reason: { code: 'global', message: 'global' },
  }));
  const included = profile.include.flatMap(({ selector, source }) => {
    const keys = namesEntry(selector)
      ? [selector]
      : itemEntries(catalog).flatMap(({ key, entry }) => (matches(selector, key, entry.tags) ? key : []));
    const step: Step = { layer: 'profile', source, action: 'selected', detail: selector };
    return keys.map((key) => ({ key, step, reason: { code: 'included', message: `${source} includes ${selector}` } }));
  });
  return [...own, ...named, ...global, ...included].sort((a, b) => compareText(a.key, b.key));
}

/** What an item brings along. */
export function claimsOf(candidate: Candidate): Claim[] {
  if (candidate.kind !== 'binding' && candidate.kind !== 'resource') return [];
  const { key: via, provenance } = candidate;
  const own = provenance.findLast(({ action }) => action === (candidate.kind === 'binding' ? 'bound' : 'declared'));
  if (!own) return [];
  const step: Step = { layer: own.layer, source: own.source, action: 'selected', via };
  const brought = namedBy(candidate.value).map(({ key }) => ({
    key,
    step,
    reason: { code: 'brought-along', message: `comes with ${via}` },
  }));
  if (candidate.kind === 'resource') return brought;
  const bound: Claim = {
    key: keyOf('resources', candidate.value.resource),
    step: { ...step, action: 'bound', detail: `as ${candidate.id}` },
    reason: { code: 'bound', message: `bound to ${candidate.id} by ${own.source}` },
  };
  return [bound, ...brought];
}

/** What would have come along with an omitted item, or with a binding that lost. Here `reason` says why it did not. */
export function lostClaims(candidate: Candidate, omitted: boolean): Claim[] {
  const reason = { code: 'parent-omitted', message: `comes with ${candidate.key}, which is omitted` };
  const brought = omitted ? claimsOf(candidate).map((claim) => ({ ...claim, reason })) : [];
  if (candidate.kind !== 'binding') return brought;
  const displaced = candidate.provenance
    .filter(({ overridden }) => overridden)
    .map(({ layer, source, value = '' }): Claim => ({
      key: keyOf('resources', value),
      step: { layer, source, action: 'bound', via: candidate.key, detail: `as ${candidate.id}`, overridden: true },
      reason: { code: 'overridden', message: `${candidate.id} was rebound to ${candidate.value.resource}` },
    }));
  return [...brought, ...displaced];
}
