import { followLinks, placeOf } from '@bindery/engine';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';

interface Placed {
  readonly cwd: string | null;
  readonly project: string | null;
}

/** A session belongs to its launch's project, or else to the one that holds its folder today. */
export function createSessionProjectFinder(
  { catalog, host }: Pick<App, 'catalog' | 'host'>,
  wanted: string | undefined,
) {
  if (wanted !== undefined) requireEntry(catalog.current, 'projects', wanted, 'project');
  const known = new Map<string, string | null>();
  function projectOf({ cwd, project }: Placed): string | null {
    if (project !== null || !cwd?.startsWith('/')) return project;
    if (!known.has(cwd))
      known.set(cwd, placeOf(catalog.current, host, followLinks(host, cwd), { code: 'cwd', message: '' }).id);
    return known.get(cwd) ?? null;
  }
  return { projectOf, isWanted: (session: Placed) => wanted === undefined || projectOf(session) === wanted };
}
