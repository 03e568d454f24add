import { type Catalog, type Host, oneLine, rootOf, type ScopeLayer } from '@bindery/engine';

export interface RelatedProject {
  readonly project: string;
  readonly how: string;
  readonly root: string | null;
}

/**
 * A repository's .bindery.yaml may name related projects, but their folders are shown only if the user's own catalog
 * names them too.
 */
export function findRelatedProjects(
  host: Host,
  catalog: Catalog,
  id: string | null,
  layers: readonly ScopeLayer[],
): RelatedProject[] {
  const users = catalog.get('projects', id ?? '')?.entry.related ?? {};
  const all = new Map(layers.flatMap(({ content }) => Object.entries(content.related ?? {})));
  return [...all].sort().map(([project, how]) => {
    const registered = Object.hasOwn(users, project) ? catalog.get('projects', project) : undefined;
    return { project, how: oneLine(how), root: registered ? rootOf(host, registered) : null };
  });
}
