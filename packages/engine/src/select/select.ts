import { type Diagnostic, diagnostic, type ItemList, keyOf, type Reason, type Step } from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { describeUnknown } from '../catalog/references';
import { type Candidate, candidateOf } from '../resolve/candidate';
import { faultsOf } from '../resolve/declarations';
import type { Scope } from '../resolve/layers';
import type { ProfileSelector, ResolvedProfile } from '../resolve/profile';
import { type Claim, claimsOf, firstClaims, lostClaims } from './claims';
import { matches } from './selector';
import { unmatchedSelectors } from './unmatched';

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

const NEEDS_APPROVAL: Reason = { code: 'approval-needed', message: 'it waits for bindery allow' };
const EXPIRED: Reason = { code: 'expired', message: 'its overlay has expired' };
const DEFERRABLE = ['resource', 'instruction', 'knowledge'];

const matching = (selectors: readonly ProfileSelector[], candidate: Candidate | undefined) =>
  candidate && selectors.find(({ selector }) => matches(selector, candidate.key, candidate.tags));

/** What becomes of a claim once expiry, approval and the Profile have had their say. `resource` is a binding's. */
function lastWord(profile: ResolvedProfile, claimed: Decision, resource: Candidate | undefined): Decision {
  const { candidate, verdict, reason, provenance } = claimed;
  if (candidate.expired) return { ...claimed, verdict: 'omitted', reason: EXPIRED };
  if (candidate.needsApproval) return { ...claimed, verdict: 'omitted', reason: NEEDS_APPROVAL };
  const after = ({ source, selector }: ProfileSelector, action: Step['action']): Step[] => [
    ...provenance,
    { layer: 'profile', source, action, detail: selector },
  ];
  // A role would name its resource to the model, so it goes out with it.
  const exclusion = matching(profile.exclude, candidate) ?? matching(profile.exclude, resource);
  if (exclusion)
    return {
      candidate,
      verdict: 'omitted',
      reason: { code: 'excluded', message: `${exclusion.source} excludes ${exclusion.selector}` },
      provenance: after(exclusion, 'excluded'),
    };
  const deferral =
    verdict === 'selected' && DEFERRABLE.includes(candidate.kind) && matching(profile.onDemand, candidate);
  if (!deferral) return claimed;
  return {
    candidate,
    verdict: 'deferred',
    reason: { ...reason, message: `${reason.message}; ${deferral.source} defers ${deferral.selector}` },
    provenance: after(deferral, 'deferred'),
  };
}

export function select(catalog: Catalog, scope: Scope, profile: ResolvedProfile): Selection {
  const decisions = new Map<string, Decision>();
  const diagnostics = unmatchedSelectors(catalog, profile);
  const find = (key: string): Candidate | undefined => {
    const declared = catalog.byKey.get(key) as Declared<ItemList> | undefined;
    return scope.candidates.get(key) ?? (declared && candidateOf(catalog, declared));
  };
  const decide = (candidate: Candidate, claim: Claim, verdict: 'selected' | 'omitted') => {
    const resource = candidate.kind === 'binding' ? find(keyOf('resources', candidate.value.resource)) : undefined;
    return lastWord(
      profile,
      {
        candidate,
        verdict,
        reason: claim.reason,
        provenance: [...candidate.provenance, ...(claim.step ? [claim.step] : [])],
      },
      resource,
    );
  };

  // The array grows as it is walked, so a direct claim is always seen before an indirect one.
  const first = firstClaims(catalog, scope, profile);
  const claims = first.filter(({ needsApproval }) => !needsApproval);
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
  lost.push(
    ...first.filter(({ needsApproval }) => needsApproval).map((claim) => ({ ...claim, reason: NEEDS_APPROVAL })),
  );
  // A harness's own server is there without being selected, so its exclusion has to be seen too.
  for (const { key, entry } of catalog.all('tools'))
    if (entry.native && matching(profile.exclude, find(key)))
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
