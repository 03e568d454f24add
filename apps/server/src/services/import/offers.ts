import { type Catalog, type Declared, freeName, hashOf, isBuiltIn } from '@bindery/engine';
import { type Entry, type ImportResult, keyOf, type List, type Project } from '@bindery/schema';
import type { Proposal } from '../../sources/import/proposal';
import { isStored } from '../catalog/cache';

export interface Offer {
  readonly proposal: Proposal;
  readonly key: string;
  readonly status: 'new' | 'present';
  /** Whether its entry has to be stored, or only named by the project. */
  readonly isNewEntry: boolean;
}

/** What makes two entries the same thing, whatever their ids. */
function identityOf(list: List | 'facts', entry: Entry | { id: string }): string {
  if (list === 'resources') return `ssh ${('ssh' in entry && entry.ssh) || entry.id}`;
  if (list === 'tools') return `tool ${('native' in entry && (entry.native?.name as string | undefined)) || entry.id}`;
  return `${list} ${'path' in entry ? entry.path : entry.id}`;
}

/** Finds the entry that a proposal repeats. Another project's server of one name, in another harness, is no repeat. */
function repeatsIn(catalog: Catalog, project: Project | undefined): (proposal: Proposal) => Declared | undefined {
  const known = new Map<string, Declared[]>();
  for (const declared of [...catalog.byKey.values()].filter((one) => !isBuiltIn(one))) {
    const identity = identityOf(declared.list, declared.entry);
    known.set(identity, [...(known.get(identity) ?? []), declared]);
  }
  const harnessOf = (entry: object) => ('native' in entry ? hashOf(entry.native ?? null) : undefined);
  return ({ list, entry, forProject }) => {
    const namesakes = known.get(identityOf(list, entry)) ?? [];
    return (
      namesakes.find((one) => list === 'tools' && project?.tools?.includes(one.entry.id)) ??
      namesakes.find(
        (one) =>
          one.list !== 'tools' ||
          !forProject ||
          !one.entry.native ||
          one.entry.global ||
          harnessOf(one.entry) === harnessOf(entry),
      )
    );
  };
}

/** Gives each proposal its id, and says whether the catalog has it already. */
export function settle(
  proposals: readonly Proposal[],
  catalog: Catalog,
  project: Project | undefined,
  adopts: (name: string) => boolean,
): Offer[] {
  const repeated = repeatsIn(catalog, project);
  const seen = new Set<string>();
  const taken = new Set(catalog.byKey.keys());
  return proposals.flatMap((proposal): Offer[] => {
    const identity = identityOf(proposal.list, proposal.entry);
    if (seen.has(identity)) return [];
    seen.add(identity);
    if (proposal.list === 'facts')
      return [
        {
          proposal,
          key: `fact:${proposal.entry.id}`,
          status: project?.facts?.[proposal.entry.id] === undefined ? 'new' : 'present',
          isNewEntry: false,
        },
      ];

    const same = repeated(proposal);
    const { list } = proposal;
    const id =
      same?.entry.id ?? freeName(proposal.entry.id, (name) => list !== 'profiles' && taken.has(keyOf(list, name)));
    taken.add(keyOf(proposal.list, id));
    const adopting =
      same?.list === 'tools' &&
      isStored(same) &&
      same.entry.native &&
      adopts(proposal.entry.id) &&
      'mcp' in proposal.entry;
    const entry = adopting ? { ...same.entry, native: undefined, ...proposal.entry, id } : { ...proposal.entry, id };
    const named = !proposal.forProject || (project?.[proposal.list as 'tools'] ?? []).includes(id);
    return [
      {
        proposal: { ...proposal, entry } as Proposal,
        key: keyOf(proposal.list, id),
        status: same && named && !adopting ? 'present' : 'new',
        isNewEntry: !same || Boolean(adopting),
      },
    ];
  });
}

function scopeOf({ forProfile, forProject, entry }: Proposal): string {
  if (forProfile) return `Profile ${forProfile}`;
  if (forProject) return 'this project';
  return 'global' in entry && entry.global ? 'every project' : 'catalog';
}

export function describeOffer({ key, status, proposal }: Offer, picked: boolean): ImportResult['offers'][number] {
  const { source, note, caution, entry } = proposal;
  const adoptable = 'native' in entry && entry.native !== undefined;
  return { key, source, scope: scopeOf(proposal), status, picked, adoptable, note: caution ?? note };
}
