import {
  diagnostic,
  type Diagnostic,
  keyOf,
  type Profile,
  type Settings,
  type Step,
  type SwitchOffList,
} from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { describeUnknown, parentsOf } from '../catalog/references';
import { mergeTables, unique } from '../files/values';
import { faultsOf, declarationSteps } from './declarations';
import { Cascade } from './cascade';

export interface ProfileSelector {
  readonly selector: string;
  /** The Profile in the chain that wrote it. */
  readonly source: string;
  /** It names something that only some Views have, so matching nothing is no mistake. */
  readonly mayMatchNothing?: boolean;
  /** @deprecated Use `mayMatchNothing`. */
  readonly occasional?: boolean;
}

export interface ResolvedProfile {
  readonly id: string;
  readonly chain: readonly string[];
  readonly harness: string;
  readonly model: string | undefined;
  readonly tokenBudget: number | undefined;
  readonly include: readonly ProfileSelector[];
  readonly exclude: readonly ProfileSelector[];
  readonly onDemand: readonly ProfileSelector[];
  readonly switchOff: Readonly<Record<SwitchOffList, readonly string[]>>;
  /** The settings for `harness` alone. */
  readonly native: Settings;
  readonly provenance: readonly Step[];
  readonly diagnostics: readonly Diagnostic[];
}

const DEFAULT_HARNESS = 'claude';

/** A Profile's ancestors, each once and before its children, and then the Profile itself. */
export function inheritanceChain(catalog: Catalog, profile: Declared<'profiles'>) {
  const chain = new Set<Declared<'profiles'>>();
  const diagnostics: Diagnostic[] = [];
  const visit = (declared: Declared<'profiles'>, trail: readonly string[]) => {
    for (const id of parentsOf(declared.entry)) {
      const parent = catalog.get('profiles', id);
      if (!parent) {
        diagnostics.push(
          diagnostic('reference-unknown', { item: declared.key, ...describeUnknown(catalog, keyOf('profiles', id)) }),
        );
      } else if (trail.includes(id)) {
        const message = `These Profiles extend each other: ${[...trail.slice(trail.indexOf(id)), id].join(' → ')}.`;
        diagnostics.push(diagnostic('profile-cycle', { item: declared.key, message, fix: 'Remove one "extends".' }));
      } else if (!chain.has(parent)) visit(parent, [...trail, id]);
    }
    chain.add(declared);
  };
  visit(profile, [profile.entry.id]);
  return { chain: [...chain], diagnostics };
}

/** A setting that the engine does not read, from the nearest Profile in the chain that has it. */
export function inherited<Name extends keyof Profile>(
  catalog: Catalog,
  { chain }: Pick<ResolvedProfile, 'chain'>,
  name: Name,
) {
  const owner = chain.map((id) => catalog.get('profiles', id)).findLast((one) => one?.entry[name] !== undefined);
  return (
    owner && {
      value: owner.entry[name] as NonNullable<Profile[Name]>,
      source: owner.originAt?.([name]).source ?? owner.key,
    }
  );
}

export function resolveProfile(
  catalog: Catalog,
  profile: Declared<'profiles'>,
  requestedHarness?: string,
  requestedModel?: string,
): ResolvedProfile {
  const { chain, diagnostics } = inheritanceChain(catalog, profile);
  const harness = new Cascade<string>('harness');
  const model = new Cascade<string>('model');
  const tokenBudget = new Cascade<number>('tokenBudget');
  const switchTo = (id: string | undefined, step: Pick<Step, 'layer' | 'source'>) => {
    // A model's name means something only to the harness that it was chosen for.
    if (id !== undefined && harness.value !== undefined && id !== harness.value) model.clear();
    harness.set(id, step);
  };
  for (const { key, entry } of chain) {
    const step = { layer: 'profile', source: key } as const;
    switchTo(entry.harness, step);
    model.set(entry.model, step);
    tokenBudget.set(entry.tokenBudget, step);
  }
  switchTo(requestedHarness, { layer: 'session', source: 'request' });
  model.set(requestedModel, { layer: 'session', source: 'request' });

  const harnessId = harness.value ?? DEFAULT_HARNESS;
  const selectors = (list: 'include' | 'exclude' | 'onDemand') =>
    chain.flatMap(({ key, entry }) => (entry[list] ?? []).map((selector) => ({ selector, source: key })));
  const off = (list: SwitchOffList) => unique(chain.flatMap(({ entry }) => entry.switchOff?.[list] ?? []));
  return {
    id: profile.entry.id,
    chain: chain.map(({ entry }) => entry.id),
    harness: harnessId,
    model: model.value,
    tokenBudget: tokenBudget.value,
    include: selectors('include'),
    exclude: selectors('exclude'),
    onDemand: selectors('onDemand'),
    switchOff: { skills: off('skills'), plugins: off('plugins'), subagents: off('subagents'), servers: off('servers') },
    native: chain.reduce<Settings>(
      (merged, { entry }) => mergeTables(merged, entry.native?.[harnessId] ?? {}, 'join'),
      {},
    ),
    provenance: [
      ...declarationSteps(catalog, profile),
      ...chain.slice(0, -1).map(({ key }): Step => ({ layer: 'profile', source: key, action: 'extended' })),
      ...harness.steps,
      ...model.steps,
      ...tokenBudget.steps,
    ],
    diagnostics: [...diagnostics, ...chain.flatMap(({ key }) => faultsOf(catalog, key))],
  };
}
