import { CHECK_STATES, type FreshnessRow } from '@bindery/schema';
import type { Catalog } from '../catalog/catalog';
import { compareText } from '../files/text';
import { harnessById } from '../harnesses/registry';
import type { Host } from '../host';
import { candidateOf } from '../resolve/candidate';
import { resolveScope, type ScopeLayer } from '../resolve/layers';
import { resolveProfile } from '../resolve/profile';
import { projectVariablesOf, withProjectVariables } from '../resolve/variables';
import { itemEntries } from '../select/claims';
import { select } from '../select/select';
import type { Finding } from './finding';
import { Freshness } from './freshness';

export interface SurveyedProject {
  readonly id: string;
  readonly root: string;
  readonly catalog: Catalog;
  readonly layers: readonly ScopeLayer[];
}

/** Every check of every entry, worst first, each with the projects in which some Profile would use it. */
export function surveyFreshness(
  catalog: Catalog,
  host: Host,
  now: Date,
  projects: readonly SurveyedProject[],
): FreshnessRow[] {
  const rows = new Map<string, FreshnessRow>();
  const add = (findings: readonly Finding[], project?: string) => {
    for (const { diagnostic: _diagnostic, ...check } of findings) {
      const id = [check.item, check.check, check.subject, check.evidence].join('\n');
      const row = rows.get(id) ?? { ...check, projects: [] };
      if (project !== undefined && !row.projects.includes(project)) row.projects.push(project);
      rows.set(id, row);
    }
  };

  const used = new Set<string>();
  for (const { id, root, layers, catalog: local } of projects) {
    const profiles = local.all('profiles').map((profile) => resolveProfile(local, profile));
    const scope = resolveScope(local, layers, now);
    const decisions = profiles
      .flatMap((profile) => [...select(local, scope, profile).decisions.values()])
      .filter(({ verdict }) => verdict !== 'omitted');
    const context = { now, harnessById, place: { root, cwd: root } };
    const own = new Freshness({ ...context, host });
    const launched = new Freshness({ ...context, host: withProjectVariables(host, projectVariablesOf(decisions)) });
    add(own.root(id, root), id);
    for (const candidate of new Map(decisions.map(({ candidate }) => [candidate.key, candidate])).values()) {
      used.add(candidate.key);
      add((candidate.kind === 'env' ? own : launched).of(candidate), id);
    }
  }
  const unplaced = new Freshness({ host, now, harnessById, place: undefined });
  for (const declared of itemEntries(catalog))
    if (!used.has(declared.key)) add(unplaced.of(candidateOf(catalog, declared)));
  return [...rows.values()].sort((a, b) => compareText(sortKeyOf(a), sortKeyOf(b)));
}

export const sortKeyOf = ({ state, projects, item, check, subject }: FreshnessRow): string =>
  [CHECK_STATES.indexOf(state), projects.length ? 0 : 1, item, check, subject, projects[0]].join('\n');
