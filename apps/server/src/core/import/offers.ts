import { canonicalJson, type Catalog, type Declared, freeName, isBuiltIn } from '@bindery/engine';
import { type Entry, type ImportRequest, type ImportResult, keyOf, type Project, type Tool } from '@bindery/schema';
import type { ImportProposal } from '../../sources/import/proposal';
import { isDeclaredInStore } from '../catalog/cache';

export interface ImportOffer {
  readonly proposal: ImportProposal;
  readonly key: string;
  readonly status: 'new' | 'present';
  /** Whether its entry has to be stored, or only named by the project. */
  readonly isNewEntry: boolean;
}

/** What a request may change in entries that are stored already. */
type Wishes = Pick<ImportRequest, 'all' | 'gapsOnly'> & { readonly shouldAdopt: (name: string) => boolean };

const nameOf = (tool: Tool) => tool.native?.name ?? tool.id;

/** What an entry refers to, whatever its id. */
function subjectOf({ list, entry }: ImportProposal | Declared): string {
  if (list === 'resources') return `ssh ${entry.ssh ?? entry.id}`;
  if (list === 'tools') return `tool ${nameOf(entry)}`;
  return `${list} ${'path' in entry ? entry.path : entry.id}`;
}

/** Two projects may each have a `db`, or a `project:CLAUDE.md`. They share an entry only if it suits both. */
function suits(known: Declared, proposal: ImportProposal, project: Project | undefined): boolean {
  const { list, entry } = known;
  const isEqual = canonicalJson({ ...entry, id: '' }) === canonicalJson({ ...proposal.entry, id: '' });
  if (isEqual || (list !== 'tools' && list !== 'instructions' && list !== 'skills')) return true;
  const isNamedHere = project?.[list]?.includes(entry.id) ?? false;
  if (list !== 'tools' || proposal.list !== 'tools') return isNamedHere || !proposal.forProject || !entry.unlessLoaded;
  const isHandwritten = !entry.native && !entry.unlessLoaded;
  const isSameServer = entry.native !== undefined && entry.native.harness === proposal.entry.native?.harness;
  if (entry.within !== proposal.entry.within && !isHandwritten) return false;
  return isHandwritten || isSameServer || (proposal.forProject ? isNamedHere : Boolean(entry.global));
}

/** Finds the entry that a proposal repeats. */
function repeatsIn(catalog: Catalog, project: Project | undefined): (proposal: ImportProposal) => Declared | undefined {
  const known = new Map<string, Declared[]>();
  for (const declared of [...catalog.byKey.values()].filter((one) => !isBuiltIn(one)))
    known.set(subjectOf(declared), [...(known.get(subjectOf(declared)) ?? []), declared]);
  const isNamed = ({ list, entry }: Declared) => project?.[list as 'tools']?.includes(entry.id);
  return (proposal) => {
    const suitable = (known.get(subjectOf(proposal)) ?? []).filter((one) => suits(one, proposal, project));
    return (proposal.forProject ? suitable.find(isNamed) : undefined) ?? suitable[0];
  };
}

/** Of the copies of one thing, those that the catalog has already, or else the first. */
function withoutCopies(
  proposals: readonly ImportProposal[],
  isKnown: (proposal: ImportProposal) => boolean,
): ImportProposal[] {
  const groups = new Map<string, ImportProposal[]>();
  const subjects = new Set<string>();
  for (const proposal of proposals) {
    const subject = `${proposal.forProfile} ${proposal.list === 'tools' && (proposal.entry.within ?? proposal.forProject)} ${subjectOf(proposal)}`;
    const marks = [subject, ...(proposal.sameAs ?? [])];
    const group = marks.map((mark) => groups.get(mark)).find(Boolean) ?? [];
    if (!subjects.has(subject)) group.push(proposal);
    subjects.add(subject);
    for (const mark of marks) groups.set(mark, groups.get(mark) ?? group);
  }
  return [...new Set(groups.values())].flatMap((group) =>
    group.some(isKnown) ? group.filter(isKnown) : group.slice(0, 1),
  );
}

/** The stored entry as the request wants it changed. Undefined if it stays as it is. */
function changeOf(
  same: Declared,
  proposal: ImportProposal,
  wishes: Wishes,
): { entry: Entry; note?: string } | undefined {
  if (!isDeclaredInStore(same)) return undefined;
  if (same.list === 'tools' && proposal.list === 'tools')
    return same.entry.native && proposal.entry.mcp && wishes.shouldAdopt(proposal.entry.id)
      ? { entry: { ...same.entry, native: undefined, ...proposal.entry, id: same.entry.id }, note: proposal.note }
      : undefined;
  if (same.list !== 'instructions' || proposal.list !== 'instructions' || !same.entry.unlessLoaded) return undefined;
  const { fillsGap, harnesses } = proposal.entry;
  if (wishes.all && same.entry.fillsGap)
    return { entry: { ...same.entry, fillsGap: undefined }, note: 'Every harness will get it.' };
  return wishes.gapsOnly && ((fillsGap && !same.entry.fillsGap) || (harnesses && !same.entry.harnesses))
    ? { entry: { ...same.entry, fillsGap, harnesses }, note: 'Only a harness that needs it will get it.' }
    : undefined;
}

/** Gives each proposal its id, and says whether the catalog has it already. */
export function resolveImportOffers(
  proposals: readonly ImportProposal[],
  catalog: Catalog,
  project: Project | undefined,
  wishes: Wishes,
): ImportOffer[] {
  const repeated = repeatsIn(catalog, project);
  const taken = new Set(catalog.byKey.keys());
  return withoutCopies(proposals, (proposal) => repeated(proposal) !== undefined).map((proposal): ImportOffer => {
    if (proposal.list === 'facts') {
      const status = project?.facts?.[proposal.entry.id] === undefined ? 'new' : 'present';
      return { proposal, key: `fact:${proposal.entry.id}`, status, isNewEntry: false };
    }
    const { list } = proposal;
    const same = repeated(proposal);
    const id =
      same?.entry.id ?? freeName(proposal.entry.id, (name) => list !== 'profiles' && taken.has(keyOf(list, name)));
    taken.add(keyOf(list, id));
    const change = same && changeOf(same, proposal, wishes);
    const named = !proposal.forProject || (project?.[list as 'tools'] ?? []).includes(id);
    return {
      proposal: { ...proposal, entry: { ...proposal.entry, id }, ...change } as ImportProposal,
      key: keyOf(list, id),
      status: same && named && !change ? 'present' : 'new',
      isNewEntry: !same || change !== undefined,
    };
  });
}

function scopeOf({ forProfile, forProject, entry }: ImportProposal): string {
  if (forProfile) return `Profile ${forProfile}`;
  if ('within' in entry && entry.within) return entry.within.replace(/^project:/, '');
  if (forProject) return 'this project';
  return 'global' in entry && entry.global ? 'every project' : 'catalog';
}

export function describeImportOffer(
  { key, status, proposal }: ImportOffer,
  picked: boolean,
): ImportResult['offers'][number] {
  const { source, note, caution, entry } = proposal;
  const adoptable = 'native' in entry && entry.native !== undefined;
  return { key, source, scope: scopeOf(proposal), status, picked, adoptable, note: caution ?? note };
}
