import { type Catalog, inherited } from '@bindery/engine';
import { durationSeconds, type LaunchRequest, type Rule, type WorkspacePolicy } from '@bindery/schema';

const DEFAULTS = {
  thread: { ttl: '15m', idle: '5m', cleanOnExit: true },
  assistant: { ttl: '24h', idle: '60m', cleanOnExit: false },
};

export interface WorkspaceLeaseTerms {
  readonly scope: keyof typeof DEFAULTS;
  readonly ttlSeconds: number;
  readonly idleSeconds: number;
  readonly cleanOnExit: boolean;
}

type Chain = { readonly chain: readonly string[] };

function policyOf(catalog: Catalog, profile: Chain): (WorkspacePolicy & { source: string }) | undefined {
  const setting = inherited(catalog, profile, 'workspace');
  return (
    setting && {
      scope: 'thread',
      ...(typeof setting.value === 'string' ? { scope: setting.value } : setting.value),
      source: setting.source,
    }
  );
}

/** The Profile's limits hold only for the scope that they were written for. */
export function leaseTermsOf(
  catalog: Catalog,
  profile: Chain,
  asked: LaunchRequest['workspace'],
): WorkspaceLeaseTerms | undefined {
  const policy = policyOf(catalog, profile);
  const scope = asked ?? policy?.scope;
  if (!scope || scope === 'none') return undefined;
  const { ttl, idle, cleanOnExit } = { ...DEFAULTS[scope], ...(policy?.scope === scope && policy) };
  return {
    scope,
    cleanOnExit,
    ttlSeconds: Math.ceil(durationSeconds(ttl)),
    idleSeconds: Math.ceil(durationSeconds(idle)),
  };
}

export function unenforcedWorkspaceRules(catalog: Catalog, profile: Chain): Rule[] {
  const policy = policyOf(catalog, profile);
  return (['image', 'memory', 'network'] as const).flatMap((name) =>
    policy?.[name] === undefined
      ? []
      : {
          rule: `${name}: ${policy[name]}`,
          source: policy.source,
          enforced: false,
          detail: 'a workspace is a git worktree, not a sandbox',
        },
  );
}
