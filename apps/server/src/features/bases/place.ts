import { followLinks, placeOf } from '@bindery/engine';
import type { App } from '../../core';
import type { BaseRow } from './store';

/** Where a base belongs today. Two projects may share a folder, and a project may have moved since. */
export function currentProjectOfBase(
  { catalog, host }: Pick<App, 'catalog' | 'host'>,
  { project, cwd }: Pick<BaseRow, 'project' | 'cwd'>,
): { project: string | undefined; cwd: string | undefined } {
  if (project === null || !catalog.current.get('projects', project)) return { project: undefined, cwd };
  const isStillThere =
    host.stat(cwd)?.kind === 'directory' &&
    placeOf(catalog.current, host, followLinks(host, cwd), { code: 'cwd', message: '' }, project).id === project;
  return { project, cwd: isStillThere ? cwd : undefined };
}
