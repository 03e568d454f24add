import {
  type Catalog,
  type Declared,
  expandPath,
  followLinks,
  isRelative,
  placeOf,
  rootOf,
  startsAtProject,
} from '@bindery/engine';
import type { Reason, ViewProject } from '@bindery/schema';
import { findLaunches } from '../../db/launches';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { apiTokenRequiredError } from './access';
import type { ProjectOrFolderRequest, ProjectResolutionRules } from './request';

// For a caller that has the token, as the CLI always does.
export const MAY_GUESS_PROJECT: ProjectResolutionRules = { trusted: true, guess: true };
export const NEVER_GUESS_PROJECT: ProjectResolutionRules = { trusted: true, guess: false };

/** A path that came over HTTP has no current folder to start from. */
export function requireAbsolutePath({ machine }: Pick<App, 'machine'>, given: string, field: string): string {
  if (!isRelative(given) && !startsAtProject(given)) return expandPath(given, machine.home, '/');
  throw new UserError('invalid', {
    code: 'path-relative',
    field,
    message: 'This path is relative.',
    fix: 'Start it with / or ~/.',
  });
}

function atRoot({ host }: Pick<App, 'host'>, project: Declared<'projects'>, reason: Reason): ViewProject {
  const root = rootOf(host, project);
  return { id: project.entry.id, root, cwd: root, reason };
}

function atFolder(
  app: Pick<App, 'host' | 'machine'>,
  catalog: Catalog,
  { cwd, project }: ProjectOrFolderRequest & { cwd: string },
  { trusted }: ProjectResolutionRules,
): ViewProject {
  const { host } = app;
  const fault = (code: string, message: string, fix: string) =>
    new UserError('invalid', { code, field: 'cwd', message, fix });
  const path = requireAbsolutePath(app, cwd, 'cwd');
  const place = placeOf(
    catalog,
    host,
    followLinks(host, path),
    { code: 'cwd', message: 'it holds the folder asked about' },
    project,
  );
  // Before the folder is looked at, so that a reader without the token cannot learn which folders exist.
  if (place.id === null && !trusted) throw apiTokenRequiredError('A folder outside every registered project');
  if (host.stat(path)?.kind !== 'directory')
    throw fault('folder-missing', `${path} is not a folder.`, 'Give a folder that exists.');
  if (place.id !== null) return place;
  if (project !== undefined)
    throw fault('field-invalid', `${path} is outside the project ${project}.`, 'Give either project or cwd.');
  return { ...place, reason: { code: 'unregistered', message: 'no project holds this folder' } };
}

/** Which project a request means, and why. */
export function resolveProject(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>,
  request: ProjectOrFolderRequest,
  rules: ProjectResolutionRules,
  catalog = app.catalog.current,
): ViewProject {
  const named =
    request.project === undefined ? undefined : requireEntry(catalog, 'projects', request.project, 'project');
  if (request.cwd !== undefined) return atFolder(app, catalog, { ...request, cwd: request.cwd }, rules);
  if (named) return atRoot(app, named, { code: 'named', message: 'the request names it' });

  const start = followLinks(app.host, app.machine.cwd);
  const here = placeOf(catalog, app.host, start, {
    code: 'start-folder',
    message: "it holds the server's start folder",
  });
  if (here.id !== null) return here;
  const projects = catalog.all('projects');
  if (projects.length === 1 && projects[0])
    return atRoot(app, projects[0], { code: 'only-project', message: 'it is the only project' });
  if (!rules.guess)
    throw new UserError('invalid', {
      code: 'project-needed',
      field: 'project',
      message: projects.length
        ? 'Several projects are registered, and the request names none.'
        : 'No project is registered.',
      fix: projects.length
        ? `Add cwd, or project: ${projects
            .slice(0, 5)
            .map(({ entry }) => entry.id)
            .join(', ')}.`
        : 'Add cwd, with the folder to work in.',
    });

  const launched = findLaunches(app.db, {}, 20).flatMap(
    ({ project }) => catalog.get('projects', project ?? '') ?? [],
  )[0];
  if (launched) return atRoot(app, launched, { code: 'last-launched', message: 'it was launched last' });
  return {
    ...here,
    reason: { code: 'unregistered', message: "this is the server's start folder, which no project holds" },
  };
}
