import { diagnostic, type Diagnostic, type ItemList, keyOf, type Reason, type Step, suggest } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { describeUnknown, namesEntry } from '../catalog/references';
import { type Candidate, candidateOf } from '../resolve/candidate';
import { faultsOf } from '../resolve/declarations';
import type { Scope } from '../resolve/layers';
import type { ResolvedProfile } from '../resolve/profile';
import { type Claim, claimsOf, firstClaims, lostClaims } from './claims';
import { matches } from './selector';

export interface Decision {
  readonly candidate: Candidate;
  /** `deferred` is selected, but the Profile wants only a pointer to it. */
  readonly verdict: 'selected' | 'deferred' | 'omitted';
  readonly reason: Reason;
  readonly provenance: Step[];
}

export interface Selection {
  /** Everything that the project, the Profile or the session touches. */
  readonly decisions: ReadonlyMap<string, Decision>;
  readonly diagnostics: readonly Diagnostic[];
}

const HELD: Reason = { code: 'approval-needed', message: 'it waits for bindery allow' };
const DEFERRABLE = ['resource', 'instruction', 'knowledge'];

export function select(catalog: Catalog, scope: Scope, profile: ResolvedProfile): Selection {
  const decisions = new Map<string, Decision>();
  const diagnostics = unmatchedSelectors(catalog, profile);
  const find = (key: string): Candidate | undefined => {
    const declared = catalog.byKey.get(key) as Declared<ItemList> | undefined;
    return scope.candidates.get(key) ?? (declared && candidateOf(catalog, declared));
  };
  const matching = (list: 'exclude' | 'onDemand', candidate: Candidate | undefined) =>
    candidate && profile[list].find(({ selector }) => matches(selector, candidate.key, candidate.tags));

  /** The Profile has the last word on a claim that would otherwise end as `verdict`. */
  function decide(candidate: Candidate, { step, reason }: Claim, verdict: 'selected' | 'omitted'): Decision {
    const provenance = [...candidate.provenance, ...(step ? [step] : [])];
    if (candidate.expired)
      return {
        candidate,
        provenance,
        verdict: 'omitted',
        reason: { code: 'expired', message: 'its overlay has expired' },
      };
    if (candidate.held) return { candidate, provenance, verdict: 'omitted', reason: HELD };
    // A role would name its resource to the model, so it goes out with it.
    const resource = candidate.kind === 'binding' ? find(keyOf('resources', candidate.value.resource)) : undefined;
    const exclusion = matching('exclude', candidate) ?? matching('exclude', resource);
    const rule =
      exclusion ??
      (verdict === 'selected' && DEFERRABLE.includes(candidate.kind) ? matching('onDemand', candidate) : undefined);
    if (!rule) return { candidate, provenance, verdict, reason };
    provenance.push({
      layer: 'profile',
      source: rule.source,
      action: exclusion ? 'excluded' : 'deferred',
      detail: rule.selector,
    });
    return exclusion
      ? {
          candidate,
          provenance,
          verdict: 'omitted',
          reason: { code: 'excluded', message: `${rule.source} excludes ${rule.selector}` },
        }
      : {
          candidate,
          provenance,
          verdict: 'deferred',
          reason: { ...reason, message: `${reason.message}; ${rule.source} defers ${rule.selector}` },
        };
  }

  // The array grows as it is walked, so a direct claim is always seen before an indirect one.
  const first = firstClaims(catalog, scope, profile);
  const claims = first.filter(({ held }) => !held);
  for (const claim of claims) {
    const { key, step } = claim;
    const earlier = decisions.get(key);
    const candidate = earlier ? undefined : find(key);
    if (earlier && step) earlier.provenance.splice(earlier.verdict === 'selected' ? Infinity : -1, 0, step);
    if (!earlier && !candidate) diagnostics.push(unknownReference(catalog, claim));
    if (!candidate) continue;
    const decision = decide(candidate, claim, 'selected');
    decisions.set(key, decision);
    if (decision.verdict === 'omitted') continue;
    claims.push(...claimsOf(candidate));
    diagnostics.push(...faultsOf(catalog, key));
  }

  const lost = [...decisions.values()].flatMap(({ candidate, verdict }) =>
    lostClaims(candidate, verdict === 'omitted'),
  );
  lost.push(...first.filter(({ held }) => held).map((claim) => ({ ...claim, reason: HELD })));
  // A harness's own server is there without being selected, so its exclusion has to be seen too.
  for (const { key, entry } of catalog.all('tools'))
    if (entry.native && matching('exclude', find(key)))
      lost.push({ key, reason: { code: 'excluded', message: 'excluded' } });
  for (const claim of lost) {
    const candidate = decisions.has(claim.key) ? undefined : find(claim.key);
    if (!candidate) continue;
    decisions.set(claim.key, decide(candidate, claim, 'omitted'));
    lost.push(...lostClaims(candidate, true));
  }
  return { decisions, diagnostics };
}

function unknownReference(catalog: Catalog, { key, step }: Claim): Diagnostic {
  const { message, fix } = describeUnknown(catalog, key);
  return diagnostic('reference-unknown', {
    item: key,
    message: `${message} It is named by ${step?.via ?? step?.source}.`,
    fix,
  });
}

/** A slip in `exclude` would silently let something through. */
function unmatchedSelectors(catalog: Catalog, profile: ResolvedProfile): Diagnostic[] {
  const fixFor = (selector: string) => {
    if (namesEntry(selector)) return catalog.byKey.has(selector) ? undefined : describeUnknown(catalog, selector).fix;
    if (!selector.startsWith('tag:') || selector === 'tag:*') return undefined;
    return catalog.tags.has(selector)
      ? undefined
      : suggest(selector, catalog.tags, 'Give an entry that tag, or remove the selector.');
  };
  return [...profile.exclude, ...profile.onDemand].flatMap(({ selector, source, occasional }) => {
    const fix = occasional ? undefined : fixFor(selector);
    return fix ? diagnostic('selector-unmatched', { item: source, message: `${selector} matches nothing.`, fix }) : [];
  });
}
