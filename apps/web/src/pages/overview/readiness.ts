import type { Diagnostic, View } from '@bindery/schema';
import { api, v1 } from '../../api/client';

/** Each one costs a whole View, so beyond this many the user has to ask. */
export const PROFILES_AT_FIRST = 12;

export interface Readiness {
  readonly project: View['project'];
  /** Whether the project has a .bindery.yaml that was read. */
  readonly hasProjectFile: boolean;
  readonly checked: readonly string[];
  readonly unchecked: number;
  /** What any of the checked Profiles would be told, errors first. */
  readonly problems: readonly Diagnostic[];
}

function problemsOf(views: readonly View[]): Diagnostic[] {
  const raised = views.flatMap(({ diagnostics, profile }) =>
    diagnostics.filter(({ severity }) => severity !== 'info').map((found) => ({ found, profile: profile.id })),
  );
  return [...Map.groupBy(raised, ({ found }) => found.message).values()]
    .flatMap((same) => {
      const profiles = new Set(same.map(({ profile }) => profile));
      const only = profiles.size < views.length ? ` Only for ${[...profiles].join(', ')}.` : '';
      return same.slice(0, 1).map(({ found }) => ({ ...found, fix: found.fix + only }));
    })
    .sort((a, b) => a.severity.localeCompare(b.severity));
}

/** Explains each Profile of a project, those of its own file included. */
export async function checkReadiness(
  { project, limit }: { project: string | undefined; limit: number },
  signal: AbortSignal,
): Promise<Readiness | undefined> {
  const { items, counts } = await api(v1.catalog.$get, { query: { list: 'profiles', project, limit }, signal });
  const views = await Promise.all(
    items.map(({ id }) => api(v1.explain.$get, { query: { project, profile: id }, signal })),
  );
  const [first] = views;
  return (
    first && {
      project: first.project,
      hasProjectFile: first.sources.some(({ source }) => source.includes('/.bindery.yaml')),
      checked: items.map(({ id }) => id),
      unchecked: counts.profiles - items.length,
      problems: problemsOf(views),
    }
  );
}
