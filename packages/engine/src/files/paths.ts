import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Host } from '../host';

const PROJECT_PREFIX = 'project:';

export const startsAtHome = (path: string): boolean => path === '~' || path.startsWith('~/');
export const startsAtProject = (path: string): boolean => path.startsWith(PROJECT_PREFIX);
export const isRelative = (path: string): boolean => !isAbsolute(path) && !startsAtHome(path) && !startsAtProject(path);

/** `base` is where `project:` paths and relative ones start. */
export function expandPath(path: string, home: string, base: string): string {
  if (startsAtHome(path)) return resolve(join(home, path.slice(1)));
  return resolve(startsAtProject(path) ? join(base, path.slice(PROJECT_PREFIX.length)) : resolve(base, path));
}

/** A bare name is looked up on PATH, so it is no path at all. */
export const expandCommand = (command: string, home: string, base: string): string =>
  command.includes('/') || startsAtProject(command) ? expandPath(command, home, base) : command;

/** A path that leads nowhere stands for itself. */
export const followLinks = (host: Host, path: string): string => host.realpath(path) ?? path;

export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);

export const withTilde = (path: string, home: string): string =>
  home !== '/' && isInside(path, home) ? `~${path.slice(home.length)}` : path;

/** The folder itself first, the file system's root last. */
export function ancestors(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** From `top` down to `folder`, both included. */
export const foldersDown = (top: string, folder: string): string[] =>
  ancestors(folder)
    .filter((ancestor) => isInside(ancestor, top))
    .reverse();

/** Relative PATH entries are skipped: they would let a repository supply the program. */
export function* programsNamed(host: Host, command: string): Generator<string, undefined> {
  const folders = (host.env.PATH ?? '').split(':').filter((folder) => isAbsolute(folder));
  const candidates = command.includes('/') ? [command] : folders.map((folder) => join(folder, command));
  for (const path of candidates) {
    const stat = host.stat(path);
    if (stat?.kind === 'file' && stat.executable) yield path;
  }
}

export const findProgram = (host: Host, command: string): string | undefined =>
  programsNamed(host, command).next().value;
