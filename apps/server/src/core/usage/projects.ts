import { followLinks, isInside, placeOf } from '@bindery/engine';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { formerRootsOfMovedProject } from '../catalog/former-roots';

interface Placed {
  readonly cwd: string | null;
  readonly project: string | null;
}

/** A session belongs to its launch's project, or else to the one that holds its folder today, or did before it moved. */
export function createSessionProjectFinder(
  { catalog, db, host }: Pick<App, 'catalog' | 'db' | 'host'>,
  wanted: string | undefined,
) {
  if (wanted !== undefined) requireEntry(catalog.current, 'projects', wanted, 'project');
  const known = new Map<string, string | null>();
  let vacated: { id: string; root: string }[] | undefined;
  function formerHolderOf(cwd: string): string | undefined {
    vacated ??= catalog.current
      .all('projects')
      .flatMap(({ entry }) => formerRootsOfMovedProject({ db, host }, entry).map((root) => ({ id: entry.id, root })))
      .sort((a, b) => b.root.length - a.root.length);
    return vacated.find(({ root }) => isInside(cwd, root))?.id;
  }
  const holderOf = (cwd: string) =>
    placeOf(catalog.current, host, followLinks(host, cwd), { code: 'cwd', message: '' }).id ?? formerHolderOf(cwd);
  function projectOf({ cwd, project }: Placed): string | null {
    if (project !== null || !cwd?.startsWith('/')) return project;
    if (!known.has(cwd)) known.set(cwd, holderOf(cwd) ?? null);
    return known.get(cwd) ?? null;
  }
  return { projectOf, isWanted: (session: Placed) => wanted === undefined || projectOf(session) === wanted };
}
