import { unique } from '@bindery/engine';
import { ENTRY_SCHEMAS, keyOf, type Project } from '@bindery/schema';
import type { ManifestEntryWithPath } from '../../sources/manifest';
import type { ImportOffer } from './offers';

/** The entries to store: what was picked, and the project and Profiles that name it. */
export function assembleImportedEntries(
  picked: readonly ImportOffer[],
  project: Project | undefined,
): ManifestEntryWithPath[] {
  const entries = picked.flatMap(({ proposal, isNewEntry }) => {
    if (proposal.list === 'facts' || !isNewEntry) return [];
    const include = picked.flatMap((other) =>
      proposal.list === 'profiles' && other.proposal.forProfile === proposal.entry.id ? other.key : [],
    );
    const entry: unknown = JSON.parse(JSON.stringify({ ...proposal.entry, ...(include.length > 0 && { include }) }));
    return {
      list: proposal.list,
      entry: ENTRY_SCHEMAS[proposal.list].parse(entry),
      at: [keyOf(proposal.list, proposal.entry.id)],
    } as ManifestEntryWithPath;
  });
  const named = picked.map(({ proposal }) => proposal).filter(({ forProject }) => forProject);
  if (!project || !named.length) return entries;
  const updated = named.reduce<Project>(
    (own, { list, entry }) =>
      'fact' in entry
        ? { ...own, facts: { ...own.facts, [entry.id]: entry.fact } }
        : { ...own, [list]: unique([...(own[list as 'tools'] ?? []), entry.id]) },
    project,
  );
  return [...entries, { list: 'projects', entry: updated, at: [keyOf('projects', project.id)] }];
}
