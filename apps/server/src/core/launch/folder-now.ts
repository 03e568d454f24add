import { followLinks, placeOf, rootOf } from '@bindery/engine';
import { dirname, join, relative } from 'node:path';
import { type LaunchRow, viewById, viewIdOfLaunch } from '../../db/launches';
import { UserError } from '../../system/user-error';
import type { App } from '../app';

export interface LaunchFolder {
  /** A real path of a folder that exists. */
  readonly cwd: string;
  /** The launch's own project, if that is still registered. Two projects may share a folder, so pass it on with `cwd`. */
  readonly project?: string;
  /** The folder that the launch was asked to run in. It differs from `cwd` if that has moved or is gone. */
  readonly was: string;
}

const ANY_REASON = { code: 'cwd', message: '' };

/**
 * Finds where a launch's folder is today. That is the folder that was asked for, never one that a feature lent.
 * It follows a project that was relinked, and a subfolder that is gone gives way to the nearest one above it.
 */
export function findCurrentFolderOfLaunch(app: Pick<App, 'catalog' | 'db' | 'host'>, launch: LaunchRow): LaunchFolder {
  const { host } = app;
  const catalog = app.catalog.current;
  const isFolder = (path: string) => host.stat(path)?.kind === 'directory';
  const was = launch.details?.askedIn ?? launch.cwd;
  const declared = catalog.get('projects', launch.project ?? '');
  const project = declared?.entry.id;
  const real = followLinks(host, was);
  if (isFolder(real) && (!project || placeOf(catalog, host, real, ANY_REASON, project).id === project))
    return { cwd: real, project, was };

  const root = declared && rootOf(host, declared);
  if (!root || !isFolder(root))
    throw new UserError('conflict', {
      code: 'folder-missing',
      message: root
        ? `The folder of ${project}, where launch ${launch.id} ran, is no longer at ${root}.`
        : `Launch ${launch.id} ran in ${was}, which is gone and belongs to no registered project.`,
      fix: root ? `Run "bindery relink ${project}" in its new folder.` : 'Put that folder back, or launch anew.',
    });
  const then = viewById(app.db, viewIdOfLaunch(launch))?.project;
  let cwd = join(root, then ? relative(then.root, then.cwd) : '');
  while (!isFolder(cwd)) cwd = dirname(cwd);
  return { cwd: followLinks(host, cwd), project, was };
}
